package worker

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/job"
	"minesweeper/internal/platform/browser"
)

// diary stands in for the worker and the watchdog, and notes all that happens.
type diary struct {
	entries []string
	broken  bool
}

func (d *diary) note(format string, args ...any) {
	d.entries = append(d.entries, fmt.Sprintf(format, args...))
}

func (d *diary) Send(message string, _ []byte, _ *browser.Picture) bool {
	var j job.Job
	if err := json.Unmarshal([]byte(message), &j); err != nil {
		panic(err)
	}
	d.note("send %s%d", j.Task, j.At)
	return !d.broken
}

func (d *diary) Stop() { d.note("stop") }

type stopwatch struct {
	set   bool
	delay time.Duration
}

func (s *stopwatch) Set(delay time.Duration) { *s = stopwatch{true, delay} }
func (s *stopwatch) Stop()                   { s.set = false }

func (d *diary) ask(c *Client, j job.Job) {
	c.Drop(j.Task) // as mode.Event.Ask has it
	c.Queue(j, func(r job.Reply) {
		state := "done"
		if r.Failed {
			state = "failed"
		} else if r.Working {
			state = "working"
		}
		d.note("%s%d %s", j.Task, j.At, state)
	})
}

func TestClient(t *testing.T) {
	for name, test := range map[string]struct {
		script func(*Client, *diary)
		want   string
	}{
		"only the latest job of a task is answered": {func(c *Client, d *diary) {
			d.ask(c, job.Job{Task: job.Odds, At: 1})
			d.ask(c, job.Job{Task: job.Odds, At: 2})
			d.ask(c, job.Job{Task: job.Hint, At: 3})
			d.ask(c, job.Job{Task: job.Odds, At: 4})
			c.receive("{}")
			c.receive("{}")
			c.receive("{}")
		}, "send odds1, send hint3, send odds4, hint3 done, odds4 done"},
		"a dropped hint is not delivered": {func(c *Client, d *diary) {
			d.ask(c, job.Job{Task: job.Hint})
			c.Drop(job.Hint)
			c.receive("{}")
		}, "send hint0"},
		"a cancelled search ends the worker": {func(c *Client, d *diary) {
			d.ask(c, job.Job{Task: job.Deal})
			c.receive(`{"Working":true}`)
			c.Drop(job.Deal)
		}, "send deal0, deal0 working, stop"},
		"a death costs only the job in hand": {func(c *Client, d *diary) {
			d.ask(c, job.Job{Task: job.Hint})
			d.ask(c, job.Job{Task: job.Odds})
			c.fail()
			c.receive("{}")
		}, "send hint0, stop, send odds0, hint0 failed, odds0 done"},
	} {
		d, watchdog := &diary{}, &stopwatch{}
		test.script(&Client{worker: d, watchdog: watchdog}, d)
		if got := strings.Join(d.entries, ", "); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test.want)
		}
		if watchdog.set {
			t.Errorf("%s: the watchdog is left running", name)
		}
	}
}

func TestAWorkerThatCannotStartFailsAtOnce(t *testing.T) {
	d, watchdog := &diary{broken: true}, &stopwatch{}
	d.ask(&Client{worker: d, watchdog: watchdog}, job.Job{Task: job.Hint})
	if *watchdog != (stopwatch{set: true}) {
		t.Errorf("the watchdog is %+v", *watchdog)
	}
}
