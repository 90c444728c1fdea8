// Package verdict puts the review of a game into words and marks on the board.
package verdict

import (
	"minesweeper/engine/replay"
	"minesweeper/internal/hint"
	"minesweeper/internal/locale"
)

// Summary says why a game was lost.
type Summary struct {
	Code                string
	Title, Text, Spoken string
	Marks               []hint.Mark
}

// Moment is a turn worth a second look.
type Moment struct {
	Turn                int
	Kind                string
	Title, Text, Spoken string
	Marks               []hint.Mark
}

// Timeline is the review of a whole game.
type Timeline struct {
	Moments  []Moment
	Survival string
}

// Loss judges the fatal move. It reports false if the game was not lost.
func Loss(r *replay.Replay, text *locale.Catalog) (Summary, bool) { return Summary{}, false }

// Why proves the verdict of Loss.
func Why(r *replay.Replay, text *locale.Catalog) []hint.Step { return nil }

// Review lists the guesses, mistakes and long pauses of a game.
func Review(r *replay.Replay, text *locale.Catalog) Timeline { return Timeline{} }
