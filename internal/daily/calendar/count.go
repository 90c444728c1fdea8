package calendar

import (
	"slices"
	"time"

	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

// earliestZone is how far ahead of UTC a date begins, where it begins first.
const earliestZone = 14 * time.Hour

// Count enters the boards that were cleared in stored games, and in the first
// attempts that those lack. whole says that the history could be read, and local
// puts a moment in the zone that the device had then.
func Count(stored *store.Store, games []*history.Entry, whole bool, local func(time.Time) time.Time) {
	cleared := Cleared{Counted: whole}
	known := Slot.Load(stored).All
	for _, game := range games {
		if game.Daily == "" || game.Result != history.Won {
			continue
		}
		if board, ok := Parse(game.Daily); ok {
			known = append(known, board)
			cleared.add(board, game.EndedOn == game.Daily || game.EndedOn == "" && seemsOnTheDay(board, local(game.Ended)))
		}
	}
	for _, date := range stored.Attempts.Days() {
		attempt, _ := stored.Attempts.On(date)
		if board, ok := Parse(date); ok && attempt.Result == history.Won && !slices.Contains(known, board) {
			cleared.add(board, seemsOnTheDay(board, local(store.Begun(attempt.Game).Add(attempt.Time()))))
		}
	}
	cleared.save(stored)
}

// seemsOnTheDay judges a game whose zone is not known. One that is early by this
// device's zone was played further east, if its day had begun anywhere.
func seemsOnTheDay(board Date, ended time.Time) bool {
	return DateOf(ended) <= board && !ended.Before(board.Time().Add(-earliestZone))
}
