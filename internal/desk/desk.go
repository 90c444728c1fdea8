// Package desk is the speed player's counters: a game's figures beside those of
// the best one, a chart of the two, and how this sitting is going. It follows
// whichever mode has the board, and does nothing unless its setting is on.
package desk

import (
	"strconv"
	"time"

	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/play"
	"minesweeper/internal/recording"
	"minesweeper/internal/store"
)

// ChartField is the chart's slider, which runs from 0 to ChartPlaces.
const (
	ChartField  = "chart"
	ChartPlaces = 1000
)

// Desk follows the game on the board.
type Desk struct {
	Env *mode.Env

	shown bool
	kind  play.Kind
	// subject is nil while a game is being played. Best is nil until it is read, or if there is none.
	subject, best *recording.Recording
	// at is the place in a replay, if watching.
	at       time.Duration
	watching bool
	tally    tally
}

// Follow comes after every action. It fills in the scene's Clicks.
func (d *Desk) Follow(scene *mode.Scene, onTable *play.Game, ev *mode.Event) {
	r := scene.Recording
	live := r == nil && scene.Cells == mode.Cells(onTable)
	if d.shown = d.Env.Settings.Counters && (live || r != nil); !d.shown {
		d.subject = nil
		return
	}
	d.at, d.watching = scene.Clock, scene.Playhead != nil
	if live {
		d.subject, d.kind, scene.Clicks = nil, onTable.Kind(), d.tally.of(onTable)
	} else if r != d.subject {
		d.subject, d.kind = r, r.Entry.Kind
		aid.Measure(d.Env, r, ev)
		d.fetchBest(ev)
	}
}

// fetchBest reads the quickest win of this kind, other than the subject.
func (d *Desk) fetchBest(ev *mode.Event) {
	subject, times := d.subject, d.Env.Store.Best.Of(d.kind)
	if store.Rank(times, subject.Entry.ID) == 1 {
		times = times[1:]
	}
	if len(times) > 0 && d.best != nil && d.best.Entry.ID == times[0].Game {
		return
	}
	if d.best = nil; len(times) == 0 {
		return
	}
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		entry, stored := d.Env.History.Find(times[0].Game)
		post(func(ev *mode.Event) {
			if best, err := recording.FromHistory(entry, stored); err == nil && d.subject == subject {
				d.best = best
				aid.Measure(d.Env, best, ev)
			}
		})
	}})
}

// Handle opens the replay where the chart was clicked. Until then it waits for
// the end of a drag, since the chart must not be swapped under one.
func (d *Desk) Handle(field mode.Input, ev *mode.Event) {
	if field.Name != ChartField || d.subject == nil || !d.watching && !field.Settled {
		return
	}
	if !d.watching {
		ev.Then(mode.Watch{Recording: d.subject})
	} else if field.Settled {
		ev.Then(mode.Press{Control: mode.Close})
	}
	place, _ := strconv.Atoi(field.Value)
	ev.Then(mode.Seek{Time: d.span() * time.Duration(place) / ChartPlaces})
}

// span is the length of the chart.
func (d *Desk) span() time.Duration {
	if d.best != nil {
		return max(d.subject.Stats.Time, d.best.Stats.Time, 1)
	}
	return max(d.subject.Stats.Time, 1)
}
