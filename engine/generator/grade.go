package generator

import (
	"math"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Grade returns the hardest step that a layout forces on a game that begins at
// start: [Basic], [Patterns] or [Deep]. It is [Luck] if logic does not clear the
// board, or if start is not a safe cell.
func Grade(layout *engine.Layout, start board.Cell) Logic {
	if !layout.Size().Contains(start) || layout.IsMine(start) {
		return Luck
	}
	s := newSweeper(layout.Level(), start, &budget{limit: math.MaxInt})
	s.begin(s.spotsOf(layout.Mines()))
	if !s.sweep(Deep) {
		return Luck
	}
	return s.hardest
}
