package desk

import (
	"slices"
	"sort"
	"time"

	"minesweeper/engine/replay"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/recording"
)

// View is the counters. In play it has only the Sitting, and the page patches
// in the time and the clicks: anything more would give the layout away.
type View struct {
	Shown, Live bool
	Rows        []Row
	// HasBest says that there is a best game to compare with.
	HasBest bool
	Chart   Chart
	Sitting Sitting
}

// Row is a statistic of this game, and of the best one.
type Row struct{ Name, Now, Best string }

// Chart is the share of the 3BV that was cleared, against time. All is from 0 to 1.
type Chart struct {
	Now, Best []Point
	// Playhead is negative but in a replay.
	Playhead float64
}

// Point is a place on the chart.
type Point struct{ Time, Cleared float64 }

// View is empty unless the setting is on, and the board is a game's.
func (d *Desk) View() View {
	if !d.shown {
		return View{}
	}
	view := View{Shown: true, Live: d.subject == nil, Sitting: sittingOf(d.Env.Sitting.Games, d.kind)}
	if view.Live {
		return view
	}
	view.HasBest, view.Chart = d.best != nil, Chart{Now: d.line(d.subject), Best: d.line(d.best), Playhead: -1}
	now := d.subject.Stats
	if d.watching {
		now = statsAt(d.subject, d.at)
		view.Chart.Playhead = now.Time.Seconds() / d.span().Seconds()
	}
	best := func(string) string { return "" }
	if view.HasBest {
		counters := figures.Counters(d.Env.Text, d.best.Stats, d.best.ZiNi())
		best = func(name string) string {
			if at := slices.IndexFunc(counters, func(s figures.Statistic) bool { return s.Name == name }); at >= 0 {
				return counters[at].Value
			}
			return counters[0].Value // An estimate stands beside the best time.
		}
	}
	for _, counter := range figures.Counters(d.Env.Text, now, d.subject.ZiNi()) {
		view.Rows = append(view.Rows, Row{counter.Name, counter.Value, best(counter.Name)})
	}
	return view
}

// statsAt is a game's figures as of its last click before a time.
func statsAt(r *recording.Recording, at time.Duration) replay.Stats {
	progress := r.Measures.Progress
	if n := sort.Search(len(progress), func(i int) bool { return progress[i].Time > at }); n > 0 {
		return progress[n-1]
	}
	return replay.Stats{Level: r.Stats.Level, BBBV: r.Stats.BBBV}
}

// mostPoints is as many as a chart so narrow can show.
const mostPoints = 100

func (d *Desk) line(r *recording.Recording) (points []Point) {
	if r == nil {
		return nil
	}
	progress := r.Measures.Progress
	for i, stats := range progress {
		if i%(len(progress)/mostPoints+1) == 0 || i == len(progress)-1 {
			points = append(points, Point{stats.Time.Seconds() / d.span().Seconds(), float64(stats.SolvedBBBV) / float64(max(stats.BBBV, 1))})
		}
	}
	return points
}
