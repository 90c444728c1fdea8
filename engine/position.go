package engine

import "minesweeper/engine/board"

// Position is what the player knows for certain. Flags, and the mines that the
// end of a game shows, are covered cells in it.
func (g *Game) Position() *board.Position {
	level := g.Layout().Level()
	numbers := make([]int8, level.Cells())
	for cell := range numbers {
		numbers[cell] = board.Covered
		if view := g.View(board.Cell(cell)); view.IsOpen() {
			numbers[cell] = int8(view)
		}
	}
	position, err := board.NewPosition(level.Size, level.Mines, numbers)
	if err != nil {
		panic(err) // A layout is checked when it is built.
	}
	return position
}
