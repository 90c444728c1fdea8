package desk

import (
	"sort"
	"time"

	"minesweeper/engine/replay"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/recording"
	"minesweeper/internal/store/history"
)

// View is the counters. In play it has only the Sitting, and the page patches
// in the time and the clicks: anything more would give the layout away.
type View struct {
	Shown, Live bool
	// Ranked is the figures by which Records ranks, each beside its own record.
	// Others is the rest, beside those of the best game.
	Ranked, Others []Row
	// HasBest says that there is a best game to compare with.
	HasBest bool
	Chart   Chart
	Sitting Sitting
}

// Row is a statistic of this game, and the best if there is one.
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
	var ofBestGame []figures.Statistic
	if view.HasBest {
		ofBestGame = figures.Counters(d.Env.Text, d.best.Stats, d.best.ZiNi())
	}
	for i, counter := range figures.Counters(d.Env.Text, now, d.subject.ZiNi()) {
		row, by := Row{Name: counter.Name, Now: counter.Value}, rankedBy(counter.Name)
		if by == "" {
			if i < len(ofBestGame) {
				row.Best = ofBestGame[i].Value
			}
			view.Others = append(view.Others, row)
			continue
		}
		row.Best = d.records.best(by, d.Env, d.subject.Entry.ID)
		view.Ranked = append(view.Ranked, row)
	}
	return view
}

// rankedBy is the ranking that a counter belongs to, or "".
func rankedBy(counter string) history.Measure {
	switch counter {
	case "time", "estimate":
		return history.ByTime
	case "speed", "efficiency":
		return history.Measure(counter)
	}
	return ""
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
