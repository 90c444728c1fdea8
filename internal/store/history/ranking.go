package history

import (
	"slices"

	"minesweeper/engine/replay"
	"minesweeper/internal/play"
)

// ranked is how many wins a ranking holds.
const ranked = 10

// Measure is what wins are ranked by.
type Measure string

// The measures.
const (
	ByTime       Measure = "time"
	BySpeed      Measure = "speed"
	ByEfficiency Measure = "efficiency"
)

// Measures lists the measures in the order in which they are offered.
func Measures() []Measure { return []Measure{ByTime, BySpeed, ByEfficiency} }

// The values of Entry.Flags.
const (
	NoFlags   = "none"
	SomeFlags = "some"
)

// FlagsOf tells a no-flag game as the ranking sites do: no mine was ever flagged.
func FlagsOf(stats replay.Stats) string {
	if stats.RightEffective == 0 {
		return NoFlags
	}
	return SomeFlags
}

// Score is a win's 3BV/s, its efficiency, or its seconds below zero, so that more is always better.
func (e *Entry) Score(by Measure) (score float64, defined bool) {
	switch by {
	case BySpeed:
		return float64(e.BBBV) / e.Time.Seconds(), e.Time > 0
	case ByEfficiency:
		return float64(e.BBBV) / float64(e.Clicks), e.Clicks > 0
	}
	return -e.Time.Seconds(), true
}

// Ranking is one list of best wins.
type Ranking struct {
	By      Measure
	NoFlags bool
}

// Of is the ten best of games that are oldest first. Of equals, the earlier keeps its place.
func (r Ranking) Of(games []*Entry) (best []*Entry) {
	for _, e := range games {
		score, defined := e.Score(r.By)
		if !defined || e.Result != Won || r.NoFlags && e.Flags != NoFlags {
			continue
		}
		place := len(best)
		for ; place > 0; place-- {
			if ahead, _ := best[place-1].Score(r.By); ahead >= score {
				break
			}
		}
		if place < ranked {
			best = slices.Insert(best[:min(len(best), ranked-1)], place, e)
		}
	}
	return best
}

// protected is the games whose replays are never given up: those in any ranking of any kind.
func (l *Library) protected(games []*Entry) map[string]bool {
	ids, wins := l.local.Best.Games(), map[play.Kind][]*Entry{}
	for _, e := range games {
		if e.Result == Won && e.Category == Ordinary {
			wins[e.Kind] = append(wins[e.Kind], e)
		}
	}
	for _, ofKind := range wins {
		for _, ranking := range []Ranking{{BySpeed, false}, {ByEfficiency, false}, {ByTime, true}, {BySpeed, true}, {ByEfficiency, true}} {
			for _, e := range ranking.Of(ofKind) {
				ids[e.ID] = true
			}
		}
	}
	return ids
}
