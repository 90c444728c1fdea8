package syllabus

import (
	"slices"

	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/recording"
	"minesweeper/internal/store/history"
)

// mostGames is how many one search takes on. The queue is full long before.
const mostGames = 200

// Search is how the search of the stored games stands.
type Search struct {
	Running  bool
	Done, Of int
	// Outcome is a sentence, once it has ended.
	Outcome string
}

// search goes through the games that have not been searched, newest first. Each is
// saved as it is done, so a search that is stopped loses nothing.
type search struct {
	env *mode.Env
	Search
	games []*history.Entry
	// before is how many mistakes were waiting when it began.
	before int
	// round changes when a search stops, so that its late answers go no further.
	round int
}

func (s *search) stop() {
	s.Running = false
	s.round++
}

func (s *search) toggle(ev *mode.Event) {
	if s.Running {
		s.finish()
		return
	}
	s.Search, s.before = Search{Running: true}, s.waiting()
	s.inBackground(ev, func() mode.Later {
		games, err := s.env.History.Entries()
		return func(ev *mode.Event) {
			if err != nil {
				s.fail("learn.search.unreadable")
				return
			}
			s.choose(games)
			s.next(ev)
		}
	})
}

func (s *search) choose(oldestFirst []*history.Entry) {
	known := s.env.Progress()
	s.games = nil
	for _, game := range slices.Backward(oldestFirst) {
		if len(s.games) < mostGames && !known.Searched(game.ID, game.Ended) {
			s.games = append(s.games, game)
		}
	}
	s.Of = len(s.games)
}

// inBackground does work that blocks, and then what that returns unless the search has stopped.
func (s *search) inBackground(ev *mode.Event, work func() mode.Later) {
	round := s.round
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		then := work()
		post(func(ev *mode.Event) {
			if round == s.round {
				then(ev)
			}
		})
	}})
}

func (s *search) next(ev *mode.Event) {
	if s.Done == s.Of {
		s.finish()
		return
	}
	game := s.games[s.Done]
	s.inBackground(ev, func() mode.Later {
		stored, _ := s.env.History.Replay(game) // One that cannot be read is skipped, as is one that was given up.
		return func(ev *mode.Event) { s.examine(game, stored, ev) }
	})
}

func (s *search) examine(game *history.Entry, stored []byte, ev *mode.Event) {
	r, err := recording.FromHistory(*game, stored)
	if err != nil {
		s.Done++
		s.next(ev)
		return
	}
	round := s.round
	aid.Gather(s.env, r, ev, func(failed bool, ev *mode.Event) {
		switch {
		case round != s.round:
		case failed:
			s.fail("advice.failed")
		default:
			s.Done++
			s.next(ev)
		}
	})
}

func (s *search) waiting() int {
	_, waiting := s.env.Progress().Mistakes.Count(s.env.Today())
	return waiting
}

func (s *search) finish() {
	s.stop()
	s.Outcome = s.env.Text.Text("learn.search.found", "games", s.Done, "found", max(s.waiting()-s.before, 0))
	if s.Of == 0 {
		s.Outcome = s.env.Text.Text("learn.search.nothing")
	}
}

func (s *search) fail(key string) {
	s.stop()
	s.Outcome = s.env.Text.Text(key)
}
