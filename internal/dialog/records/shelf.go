package records

import (
	"slices"

	"minesweeper/internal/mode"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

const gamesPerSheet = 10

// shelf is the history, narrowed to one kind of game and one category.
type shelf struct {
	env     *mode.Env
	onTable play.Kind
	// games is the whole history, oldest first.
	games []*history.Entry

	kinds    []play.Kind
	kind     play.Kind
	category string

	// What there is to show for that kind and category.
	times   []store.Best
	chosen  []*history.Entry
	summary history.Summary
	// sheet counts pages of the list of games, back from the newest.
	sheet int
}

func (s *shelf) choose(kind play.Kind, category string) {
	s.kind, s.category, s.times, s.chosen, s.sheet = kind, category, nil, nil, 0
	for _, e := range s.games {
		if e.Kind == kind && e.Category == category {
			s.chosen = append(s.chosen, e)
		}
	}
	if category == history.Ordinary {
		s.times = s.env.Store.BestTimes(kind)
	}
	s.kinds, s.summary = s.kindsToOffer(), history.Summarize(s.chosen)
}

// kindsToOffer is the standard levels, all that have records, and the current ones.
func (s *shelf) kindsToOffer() []play.Kind {
	var kinds []play.Kind
	offered := map[play.Kind]bool{}
	offer := func(kind play.Kind) {
		if !offered[kind] {
			offered[kind], kinds = true, append(kinds, kind)
		}
	}
	for _, named := range play.StandardLevels() {
		kind := s.env.Settings.Kind.Play().Dealt()
		kind.Level = named.Level
		offer(kind)
	}
	if s.category == history.Ordinary {
		for _, kind := range s.env.Store.KindsWon() {
			offer(kind)
		}
	}
	for _, e := range s.games {
		if e.Category == s.category {
			offer(e.Kind)
		}
	}
	offer(s.onTable)
	offer(s.kind)
	return kinds
}

// kindWithGames is the chosen kind if a category has games of it, or else that of its latest game.
func (s *shelf) kindWithGames(category string) play.Kind {
	kind := s.kind
	for _, e := range s.games {
		if e.Category == category {
			if kind = e.Kind; kind == s.kind {
				break
			}
		}
	}
	return kind
}

func (s *shelf) lastSheet() int { return max(0, len(s.chosen)-1) / gamesPerSheet }

func (s *shelf) turn(sheets int) { s.sheet = min(max(s.sheet+sheets, 0), s.lastSheet()) }

// turnTo shows the sheet that has a game, if any has.
func (s *shelf) turnTo(id string) {
	if at := indexOf(s.chosen, id); at >= 0 {
		s.sheet = (len(s.chosen) - 1 - at) / gamesPerSheet
	}
}

// listed is the games on the current sheet, newest first.
func (s *shelf) listed() []history.Entry {
	end := len(s.chosen) - s.sheet*gamesPerSheet
	var games []history.Entry
	for _, e := range slices.Backward(s.chosen[max(0, end-gamesPerSheet):end]) {
		games = append(games, *e)
	}
	return games
}

func indexOf(games []*history.Entry, id string) int {
	return slices.IndexFunc(games, func(e *history.Entry) bool { return e.ID == id })
}
