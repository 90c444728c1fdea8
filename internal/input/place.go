package input

import "minesweeper/engine/board"

// Place is what a window shows of a board, in terms that hold in any other window.
type Place struct {
	Size board.Size
	// Cell is the zoom, in pixels, or 0 for none. Whole says that it was chosen to show all the board.
	Cell  float64
	Whole bool
	// Column and Row are at the middle of the window, counted from the board's corner.
	Column, Row float64
}

// Place notes what is in view.
func (v View) Place(screen Screen) Place {
	if screen.Transposed {
		v.X, v.Y = v.Y, v.X
	}
	middle := func(a Axis) float64 { return (a.Window + a.Length/2 - a.Board) / v.Cell }
	return Place{Size: screen.Size, Cell: v.Cell, Column: middle(v.X), Row: middle(v.Y)}
}

// At puts a place as near to the middle of the window as the board's edges allow.
func (v View) At(place Place, transposed bool) View {
	x, y := place.Column, place.Row
	if transposed {
		x, y = y, x
	}
	v.Cell = min(max(place.Cell, smallestCell), largestCell)
	v.X.Board = v.X.Window + v.X.Length/2 - x*v.Cell
	v.Y.Board = v.Y.Window + v.Y.Length/2 - y*v.Cell
	return v.Confined()
}
