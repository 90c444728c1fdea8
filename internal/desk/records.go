package desk

import (
	"math"

	"minesweeper/internal/explain/figures"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
	"minesweeper/internal/store/history"
)

// records is the ranked wins of one kind. The history is read once for it, and
// the sitting has the games since.
type records struct {
	kind   play.Kind
	ranked []*history.Entry
	stale  bool
}

func readRecords(env *mode.Env, kind play.Kind, ev *mode.Event) *records {
	r := &records{kind: kind}
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		all, _ := env.History.Entries() // Without them, the sitting's best still stand.
		var games, ranked []*history.Entry
		for _, e := range all {
			if e.Kind == kind && e.Category == history.Ordinary {
				games = append(games, e)
			}
		}
		for _, by := range history.Measures() {
			ranked = append(ranked, history.Ranking{By: by}.Of(games)...)
		}
		post(func(*mode.Event) { r.ranked = ranked })
	}})
	return r
}

// best writes the record by a measure, leaving one game out. It is "" if there is none.
func (r *records) best(by history.Measure, env *mode.Env, without string) string {
	best := math.Inf(-1)
	consider := func(e *history.Entry) {
		if score, defined := e.Score(by); defined && score > best && e.Result == history.Won && e.Kind == r.kind && e.ID != without {
			best = score
		}
	}
	for _, e := range r.ranked {
		consider(e)
	}
	for i := range env.Sitting.Games {
		consider(&env.Sitting.Games[i])
	}
	switch {
	case math.IsInf(best, -1):
		return ""
	case by == history.ByEfficiency:
		return figures.Percent(env.Text, best)
	}
	return env.Text.Decimal(math.Abs(best), 2) // A time scores below zero.
}
