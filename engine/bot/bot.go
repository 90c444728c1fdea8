// Package bot chooses the move that is most likely to win the game.
package bot

import (
	"errors"

	"minesweeper/engine/board"
	"minesweeper/engine/solver"
)

// Move is a cell to open.
type Move struct {
	At     board.Cell
	Chance float64 // of a mine there; 0 only if it is proven safe
	Exact  bool    // whether Chance was counted, not estimated
}

// ErrNoMove says that every covered cell is a mine, so the game is won.
var ErrNoMove = errors.New("no cell is left to open")

// Best returns a safe cell if there is one, and otherwise the best guess.
func Best(position *board.Position, budget solver.Budget) (Move, error) {
	odds, err := solver.Analyse(position, budget)
	if err != nil {
		return Move{At: board.Nowhere}, err
	}
	best := Move{At: board.Nowhere, Chance: 1, Exact: odds.Exact()}
	for cell := range board.Cell(position.Size().Cells()) {
		if position.Number(cell) == board.Covered && odds.Chance(cell) < best.Chance {
			best.At, best.Chance = cell, odds.Chance(cell)
		}
	}
	if best.At == board.Nowhere {
		return best, ErrNoMove
	}
	return best, nil
}
