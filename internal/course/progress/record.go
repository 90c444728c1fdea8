package progress

import (
	"slices"
	"time"

	"minesweeper/internal/course/topic"
)

const (
	// window is how many answers a topic is judged by, so that old misses are forgiven.
	window = 10
	// longest caps an answer's time: the player was probably away.
	longest = 2 * time.Minute
	missed  = 0
)

// Record is how the drills of one topic have gone.
type Record struct {
	Tries int `json:"tries"`
	// Recent is the latest answers, oldest first: the milliseconds that a right one took, or 0.
	Recent []int `json:"recent"`
}

// Answer records a drill or a mistake's drill. A lesson's steps are not recorded.
func (p *Progress) Answer(about topic.Topic, right bool, took time.Duration) {
	if !about.HasDrill() {
		return
	}
	answer := missed
	if right {
		answer = int(min(max(took, time.Millisecond), longest).Milliseconds())
	}
	if p.Topics == nil {
		p.Topics = map[topic.Topic]Record{}
	}
	old := p.Topics[about]
	p.Topics[about] = Record{old.Tries + 1, slices.Concat(old.Recent[max(len(old.Recent)+1-window, 0):], []int{answer})}
}

// Accuracy is how many of the recent answers were right.
func (r Record) Accuracy() (right, of int) {
	for _, answer := range r.Recent {
		if answer != missed {
			right++
		}
	}
	return right, len(r.Recent)
}

// Time is the mean of the recent right answers, or 0 if there is none.
func (r Record) Time() time.Duration {
	right, _ := r.Accuracy()
	sum := 0
	for _, answer := range r.Recent {
		sum += answer
	}
	return time.Duration(sum/max(right, 1)) * time.Millisecond
}

func (r Record) valid() bool {
	outOfRange := func(answer int) bool { return answer < 0 || int64(answer) > longest.Milliseconds() }
	return r.Tries < 1<<30 && len(r.Recent) == min(r.Tries, window) && !slices.ContainsFunc(r.Recent, outOfRange)
}
