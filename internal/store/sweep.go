package store

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// patience is how long a game waits for a tab that was closed, or that the
// browser unloaded to save memory, before it counts as abandoned.
const patience = 7 * 24 * time.Hour

// savedGame is what can be told of a save without reading its moves.
type savedGame struct {
	id   string
	head headRecord
	tabs tabsRecord
	// clock is empty if the game's clock has not run.
	clock clockRecord
}

func (g *savedGame) closed() bool { return len(g.tabs.Open) == 0 }

// savedGames lists them, the one played longest ago first.
func (s *Store) savedGames() (games []*savedGame) {
	for _, key := range s.keysUnder(gameStem) {
		g := &savedGame{id: key[len(gameStem):]}
		if !strings.Contains(g.id, ":") && s.decode(key, &g.head) == Intact {
			g.tabs = s.tabsOf(g.id)
			s.decode(clockKey(g.id), &g.clock)
			games = append(games, g)
		}
	}
	slices.SortFunc(games, func(a, b *savedGame) int { return cmp.Or(cmp.Compare(a.clock.At, b.clock.At), cmp.Compare(a.id, b.id)) })
	return games
}

// nextGame is the one that a new tab takes up, or "": the latest unfinished game
// that no tab has open, or else the latest that one has.
func (s *Store) nextGame(games []*savedGame) string {
	last, _, _ := s.lastGame()
	if state := s.decode(headKey(last), &headRecord{}); state == Damaged || state == TooNew {
		return last // so that the player is told
	}
	next, best := "", 0
	for _, g := range games {
		rank := 1
		if g.id == last {
			rank++
		}
		if g.closed() && !g.tabs.Unsure {
			rank += 2
		}
		if !g.head.Over && !g.tabs.Aside && (g.id == last || g.clock.Version > 0) && rank >= best {
			next, best = g.id, rank
		}
	}
	return next
}

// HasGame reports whether a game is saved.
func (s *Store) HasGame(id string) bool { return s.has(headKey(id)) }

// UnfinishedAttempt is the ID of the first attempt at a daily board, if that has not ended.
func (s *Store) UnfinishedAttempt(date string) string {
	if attempt, tried := s.Attempt(date); tried && attempt.Result == "abandoned" {
		return attempt.Game
	}
	return ""
}

func (s *Store) awaited(g *savedGame) bool {
	return g.head.Daily != "" && s.UnfinishedAttempt(g.head.Daily) == g.id
}

// Sweeper clears away the saves that other tabs left behind.
type Sweeper struct {
	shared *Store
	random *rand.Rand
	today  func() time.Time
	// abandoned is the unfinished games that it has removed, until they are taken.
	abandoned []Resumed
	busy      bool
}

// Sweep removes the finished games of closed tabs, and the unfinished ones that
// have waited too long. A daily attempt waits for ever.
func (w *Sweeper) Sweep() {
	for _, g := range w.shared.savedGames() {
		expired := g.tabs.Since > 0 && w.today().Sub(time.UnixMilli(g.tabs.Since)) > patience
		if g.closed() && (g.head.Over && !g.tabs.Unsure || expired && !w.shared.awaited(g)) {
			w.drop(g)
		}
	}
}

// Replaced lists the unfinished games that gave way to others, and that nothing else waits for.
func (w *Sweeper) Replaced() (ids []string) {
	for _, g := range w.shared.savedGames() {
		if w.replaced(g) {
			ids = append(ids, g.id)
		}
	}
	return ids
}

// GiveUp removes such a game, unless a tab has taken it up since.
func (w *Sweeper) GiveUp(id string) {
	for _, g := range w.shared.savedGames() {
		if g.id == id && w.replaced(g) {
			w.drop(g)
		}
	}
}

func (w *Sweeper) replaced(g *savedGame) bool {
	return g.tabs.Aside && g.closed() && !g.tabs.Unsure && !g.head.Over && !w.shared.awaited(g)
}

// TakeAbandoned hands over, for the history, the unfinished games that were removed.
func (w *Sweeper) TakeAbandoned() []Resumed {
	taken := w.abandoned
	w.abandoned = nil
	return taken
}

// makeRoom removes the save that will be missed least, and reports whether there
// was one. An unfinished game gives way only to one being played, and only if no tab has it open.
func (w *Sweeper) makeRoom(spared string, forAGame bool) bool {
	if w.busy {
		return false
	}
	games := w.shared.savedGames()
	for _, expendable := range []func(*savedGame) bool{
		func(g *savedGame) bool { return g.head.Over && g.closed() },
		func(g *savedGame) bool { return g.head.Over },
		func(g *savedGame) bool { return forAGame && g.closed() && !g.tabs.Unsure && !w.shared.awaited(g) },
		func(g *savedGame) bool { return forAGame && g.closed() },
	} {
		for _, g := range games {
			if g.id != spared && expendable(g) && w.drop(g) {
				return true
			}
		}
	}
	return false
}

func (w *Sweeper) drop(g *savedGame) (dropped bool) {
	w.busy = true // Reading may write, to set a record aside.
	defer func() { w.busy = false }()
	if g.head.Over {
		return w.shared.discardGame(g.id)
	}
	saved, state := w.shared.readGame(g.id, w.random)
	if state == Damaged {
		w.shared.setGameAside(g.id)
	}
	if state != Intact || !w.shared.discardGame(g.id) {
		return false
	}
	saved.Played = time.UnixMilli(cmp.Or(g.clock.At, g.tabs.Since))
	w.abandoned = append(w.abandoned, saved)
	return true
}

// discardGame leaves alone a game of which any part is from a newer version.
func (s *Store) discardGame(id string) (discarded bool) {
	keys := s.gameKeys(id)
	if slices.ContainsFunc(keys, s.newer) {
		return false
	}
	for _, key := range keys {
		s.remove(key)
	}
	s.releaseLastGame(id)
	return true
}

func (s *Store) setGameAside(id string) {
	for _, key := range s.gameKeys(id) {
		s.setAside(key)
	}
}

func (s *Store) gameKeys(id string) []string {
	return append(s.keysUnder(headKey(id)+":"), headKey(id))
}
