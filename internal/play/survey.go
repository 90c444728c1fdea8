package play

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Around counts the flags next to a cell, and the unflagged cells there that
// are not open.
func (g *Game) Around(at board.Cell) (flags, covered int) {
	for neighbour := range g.Size().Neighbours(at) {
		switch view := g.View(neighbour); {
		case view == engine.Flagged:
			flags++
		case !view.IsOpen():
			covered++
		}
	}
	return flags, covered
}

// Finished reports whether a cell is a number with nothing left to do around
// it: its flags are all placed and its other neighbours are open.
func (g *Game) Finished(at board.Cell) bool {
	number := g.View(at)
	if !number.IsOpen() || number == 0 {
		return false
	}
	flags, covered := g.Around(at)
	return covered == 0 && flags == int(number)
}

// NextUnfinished finds the nearest number that is not finished, going from a
// cell in reading order (step 1) or against it (step -1), and around the end.
// It is board.Nowhere if there is none.
func (g *Game) NextUnfinished(from board.Cell, step int) board.Cell {
	cells := g.Size().Cells()
	for i := 1; i <= cells; i++ {
		cell := board.Cell((int(from) + i*step + cells) % cells)
		if view := g.View(cell); view.IsOpen() && view != 0 && !g.Finished(cell) {
			return cell
		}
	}
	return board.Nowhere
}
