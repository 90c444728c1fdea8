package controller

import (
	"minesweeper/internal/daily/calendar"
	"minesweeper/internal/mode"
)

// streak is the badge of the Daily place.
type streak struct {
	env  *mode.Env
	days int
}

// start reads the history only once, for a player whose daily games are older than the streak's record.
func (s *streak) start(ev *mode.Event) {
	cleared := calendar.Slot.Load(s.env.Store)
	s.days = cleared.Streak(calendar.DateOf(s.env.Today())).Days
	if !cleared.Counted {
		s.count(ev)
	}
}

// hear looks again at any news, since the date may have changed, or another tab have played.
func (s *streak) hear(news mode.News, ev *mode.Event) {
	if news == mode.RecordsChanged {
		s.count(ev)
	}
	s.days = calendar.StreakOn(s.env.Store, calendar.DateOf(s.env.Today())).Days
}

func (s *streak) count(ev *mode.Event) {
	if len(s.env.Store.Attempts.Days()) == 0 {
		return
	}
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		games, err := s.env.History.Entries()
		post(func(ev *mode.Event) {
			calendar.Count(s.env.Store, games, err == nil, s.env.Device.Local)
			ev.Then(mode.StreakChanged)
		})
	}})
}
