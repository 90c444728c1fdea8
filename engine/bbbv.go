package engine

import "minesweeper/engine/board"

// BBBV returns the layout's 3BV, the fewest clicks that clear it without
// chording: one for each opening, and one for each number that borders none.
func (l *Layout) BBBV() int {
	game := NewGame(l)
	openings := 0
	for cell := range board.Cell(l.level.Cells()) {
		if !l.mined[cell] && l.numbers[cell] == 0 && game.View(cell) == Covered {
			game.Apply(Move{Open, cell})
			openings++
		}
	}
	return openings + game.SafeLeft()
}
