// Package worker carries jobs to a Web Worker, which is the page's own wasm run again.
package worker

import (
	"encoding/json"
	"slices"
	"time"

	"minesweeper/internal/job"
	"minesweeper/internal/platform/browser"
)

// longestSilence is far beyond any job's budget. A worker that the system kills
// sends no event, so silence is the only sign.
const longestSilence = 90 * time.Second

// port is a browser.Worker, and alarm a browser.Timer. Tests stand in for both.
type (
	port interface {
		Send(message string, data []byte, picture *browser.Picture) bool
		Stop()
	}
	alarm interface {
		Set(delay time.Duration)
		Stop()
	}
)

type request struct {
	job job.Job
	// receive is nil once the answer is no longer wanted.
	receive func(job.Reply)
}

// Client is the page's side. It sends one job at a time, and keeps only the
// latest of each task, so no reply is ever about an earlier state of the game.
type Client struct {
	worker   port
	watchdog alarm
	// queue starts with the job that the worker has in hand.
	queue []request
}

// NewClient makes a client, whose worker starts with the first job.
func NewClient() *Client {
	c := &Client{}
	c.worker, c.watchdog = browser.NewWorker(c.receive, c.fail), browser.NewTimer(c.fail)
	return c
}

// Queue adds a job whose answer is wanted whatever happens next.
func (c *Client) Queue(j job.Job, receive func(job.Reply)) {
	c.queue = append(c.queue, request{j, receive})
	if len(c.queue) == 1 {
		c.sendNext()
	}
}

// Drop gives up on a task.
func (c *Client) Drop(task job.Task) {
	i := slices.IndexFunc(c.queue, func(r request) bool { return r.job.Task == task && r.receive != nil })
	switch {
	case i > 0:
		c.queue = slices.Delete(c.queue, i, i+1)
	case i == 0 && (task == job.Deal || task == job.Review || task == job.Luck):
		// These can run for long, and a busy worker hears nothing.
		c.worker.Stop()
		c.finish()
	case i == 0:
		c.queue[0].receive = nil
	}
}

// Idle reports whether every job has been answered.
func (c *Client) Idle() bool { return len(c.queue) == 0 }

func (c *Client) sendNext() {
	switch {
	case len(c.queue) == 0:
		c.watchdog.Stop()
	case c.worker.Send(encode(c.queue[0].job), c.queue[0].job.Data, pictureOf(c.queue[0].job)):
		c.watchdog.Set(longestSilence)
	default:
		c.watchdog.Set(0)
	}
}

func pictureOf(j job.Job) *browser.Picture {
	if j.Scanning == nil {
		return nil
	}
	return j.Scanning.Picture.(*browser.Picture)
}

func (c *Client) finish() {
	c.queue = slices.Delete(c.queue, 0, 1)
	c.sendNext()
}

func (c *Client) receive(message string) {
	var reply job.Reply
	if json.Unmarshal([]byte(message), &reply) != nil {
		c.fail()
		return
	}
	c.deliver(reply)
}

// fail ends the job in hand. The next one gets a new worker.
func (c *Client) fail() {
	c.worker.Stop()
	c.deliver(job.Reply{Failed: true})
}

func (c *Client) deliver(reply job.Reply) {
	if len(c.queue) == 0 {
		return
	}
	receive := c.queue[0].receive
	if reply.Working {
		c.watchdog.Set(longestSilence)
	} else {
		c.finish()
	}
	if receive != nil {
		receive(reply)
	}
}
