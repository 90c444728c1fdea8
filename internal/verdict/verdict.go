// Package verdict puts the review of a game into words and marks on the board.
//
// Visible text calls cells by their marks and never by a direction, since the
// board may be shown transposed. Spoken text calls them by column and row.
package verdict

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/engine/review"
	"minesweeper/engine/solver"
	"minesweeper/internal/hint"
	"minesweeper/internal/locale"
)

// Summary says why a game was lost.
type Summary struct {
	// Code is "provable-mine", "wrong-flag", "needless-guess", "worse-guess" or
	// "bad-luck". Records keep it.
	Code                string
	Title, Text, Spoken string
	// Marks are for the final board, and so never cover a mine.
	Marks []hint.Mark
}

// Loss judges the fatal move. It reports false if the game was not lost.
func Loss(r *replay.Replay, text *locale.Catalog) (Summary, bool) {
	move, lost := review.Loss(r, solver.Budget{})
	if !lost {
		return Summary{}, false
	}
	w := writer{text, r.Layout.Size()}
	game := beforeLoss(r)
	better := offerOf(move)
	if better.isSafe() {
		better.cells = safeCells(game, move.Better)
	}
	game.Apply(move.Move)
	better = better.onFinalBoard(game)
	summary := Summary{Code: lossCode(move), Title: w.title(move), Marks: better.marks()}
	summary.Text, summary.Spoken = w.account(move, w.deed(move, "verdict.cell.yours"), better)
	return summary, true
}

// lossCode blames a fatal chord on its flags, unless it was as good as any guess.
func lossCode(move review.Move) string {
	switch {
	case move.Verdict == review.FairGuess:
		return "bad-luck"
	case move.Move.Action == engine.Chord:
		return review.WrongFlag.String()
	}
	return move.Verdict.String()
}

// beforeLoss plays all but the last turn of a lost game.
func beforeLoss(r *replay.Replay) *engine.Game {
	game, turns := engine.NewGame(r.Layout), r.Turns()
	for _, turn := range turns[:len(turns)-1] {
		game.Apply(turn.Move)
	}
	return game
}

func cellsWhere(size board.Size, holds func(board.Cell) bool) (cells []board.Cell) {
	for at := range board.Cell(size.Cells()) {
		if holds(at) {
			cells = append(cells, at)
		}
	}
	return cells
}
