package viewer

import (
	"slices"
	"time"

	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/job"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
	"minesweeper/internal/recording"
)

// marksApart is about how many marks fit side by side on the timeline.
const marksApart = 80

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

// nextUnder gives each click on marks that cover one another the next of them.
func (m *moments) nextUnder(clicked int, playback *play.Playback) int {
	if _, ok := m.at(clicked); !ok {
		return 0
	}
	timeOf := func(number int) time.Duration { return playback.TurnTime(m.timeline.Moments[number-1].Turn) }
	var heap []int
	for number := 1; number <= len(m.timeline.Moments); number++ {
		if (timeOf(number) - timeOf(clicked)).Abs() <= playback.Length()/marksApart {
			heap = append(heap, number)
		}
	}
	return heap[(slices.Index(heap, m.chosen)+1)%len(heap)]
}
