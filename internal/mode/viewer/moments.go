package viewer

import (
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/job"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/recording"
)

// moments is the review of a replay: its turns that are worth a second look.
type moments struct {
	// timeline is nil until the worker has answered.
	timeline *verdict.Timeline
	// chosen counts from 1, and is 0 for none.
	chosen int
}

func (m *moments) ask(r *recording.Recording, text *locale.Catalog, ev *mode.Event) {
	ev.Ask(r.Job(job.Review, text), func(reply job.Reply, _ *mode.Event) {
		if reply.Failed {
			reply.Timeline.Survival, m.chosen = text.Text("advice.failed"), 0
		}
		m.timeline = &reply.Timeline
	})
}

func (m *moments) at(number int) (verdict.Moment, bool) {
	if m.timeline == nil || number < 1 || number > len(m.timeline.Moments) {
		return verdict.Moment{}, false
	}
	return m.timeline.Moments[number-1], true
}
