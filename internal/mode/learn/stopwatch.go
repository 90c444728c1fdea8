package learn

import (
	"time"

	"minesweeper/internal/mode"
)

// stopwatch times a question while the player can see it.
type stopwatch struct {
	// started holds from the question to its answer.
	started bool
	// paused veils the board. A dialog covers it without that.
	paused, covered bool
	spent, since    time.Duration
}

func (w *stopwatch) running() bool { return w.started && !w.paused && !w.covered }

func (w *stopwatch) read(now time.Duration) time.Duration {
	if w.running() {
		return w.spent + max(now-w.since, 0)
	}
	return w.spent
}

// lap comes before any change to whether it runs.
func (w *stopwatch) lap(now time.Duration) { w.spent, w.since = w.read(now), now }

func (w *stopwatch) start(now time.Duration) { w.started, w.since = true, now }

func (w *stopwatch) stop(now time.Duration) {
	w.lap(now)
	w.started = false
}

func (w *stopwatch) pause(on bool, now time.Duration) {
	w.lap(now)
	w.paused = on && w.started
}

func (w *stopwatch) hear(news mode.News, now time.Duration) {
	switch news {
	case mode.WentAway:
		w.pause(true, now)
	case mode.DialogOpened, mode.DialogClosed:
		w.lap(now)
		w.covered = news == mode.DialogOpened
	}
}
