package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/order"
	"minesweeper/internal/play"
)

const (
	bestStem = "best:"
	bestKept = 10
)

// Best is one of the best times of a kind of game.
type Best struct {
	Millis int64     `json:"ms"`
	Date   time.Time `json:"date"`
	// Game is the ID of the game that set it.
	Game string `json:"game"`
}

// Time is how long the game took.
func (b Best) Time() time.Duration { return time.Duration(b.Millis) * time.Millisecond }

type bestRecord struct {
	versioned
	Kind  Kind   `json:"kind"`
	Times []Best `json:"times"`
}

func (r *bestRecord) valid() bool {
	return r.Kind.Play().Level.Check() == nil &&
		slices.IsSortedFunc(r.Times, faster) &&
		!slices.ContainsFunc(r.Times, func(b Best) bool { return b.Millis < 0 })
}

func faster(a, b Best) int { return cmp.Compare(a.Millis, b.Millis) }

func bestKey(kind play.Kind) string {
	rules := kind.FirstClick.String()
	switch kind.Rules() {
	case play.NoGuessing:
		rules = "no-guess-" + kind.Logic.String()
	case play.Fair:
		rules += ":fair"
	}
	if kind.Strict {
		rules += ":strict"
	}
	return fmt.Sprintf("%s%v:%s", bestStem, kind.Level, rules)
}

// KindName tells apart the kinds whose records are kept apart: "30x16/99:opening".
func KindName(kind play.Kind) string { return bestKey(kind)[len(bestStem):] }

func (s *Store) loadBest(key string) (record bestRecord, writable bool) {
	found, writable := s.load(key, &record, record.valid)
	if !found {
		record = bestRecord{}
	}
	return record, writable
}

// BestTimes lists the ten best times of a kind of game, fastest first.
func (s *Store) BestTimes(kind play.Kind) []Best {
	record, _ := s.loadBest(bestKey(kind))
	return record.Times
}

// AddBest enters a win, if it is among the ten best, and returns the list as
// it then stands. Of equal times the earlier keeps its place.
func (s *Store) AddBest(kind play.Kind, win Best) []Best {
	record, writable := s.loadBest(bestKey(kind))
	if Rank(record.Times, win.Game) > 0 {
		return record.Times
	}
	times := append(slices.Clone(record.Times), win)
	order.By(times, faster)
	times = times[:min(len(times), bestKept)]
	if writable && Rank(times, win.Game) > 0 {
		s.write(bestKey(kind), bestRecord{current, KindOf(kind), times})
	}
	return times
}

// Rank is a game's place among best times, from 1, or 0 if it has none.
func Rank(times []Best, game string) int {
	return 1 + slices.IndexFunc(times, func(b Best) bool { return b.Game == game })
}

// HasWon reports whether there is any best time, or any daily board that was won.
func (s *Store) HasWon() bool {
	return len(s.keysUnder(bestStem)) > 0 || slices.ContainsFunc(s.keysUnder(attemptStem), func(key string) bool {
		attempt, _ := s.Attempt(key[len(attemptStem):])
		return attempt.Result == "won"
	})
}

// KindsWon lists the kinds of game that have best times, smallest board first.
func (s *Store) KindsWon() []play.Kind {
	var kinds []play.Kind
	for _, key := range s.keysUnder(bestStem) {
		if record, _ := s.loadBest(key); len(record.Times) > 0 {
			kinds = append(kinds, record.Kind.Play())
		}
	}
	order.By(kinds, func(a, b play.Kind) int {
		return cmp.Or(cmp.Compare(a.Level.Cells(), b.Level.Cells()), strings.Compare(bestKey(a), bestKey(b)))
	})
	return kinds
}

// BestGames is the set of games that hold one of the best times of any kind.
func (s *Store) BestGames() map[string]bool {
	games := map[string]bool{}
	for _, key := range s.keysUnder(bestStem) {
		record, _ := s.loadBest(key)
		for _, best := range record.Times {
			games[best.Game] = true
		}
	}
	return games
}
