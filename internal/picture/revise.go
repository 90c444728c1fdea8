package picture

import (
	"minesweeper/internal/picture/grid"
	"minesweeper/internal/picture/pixel"
)

// revised lets the rules have a say in where a board ends. It grows where its
// numbers call for more cells, and loses a line that reads as nonsense.
func revised(view *pixel.View, a attempt) attempt {
	for range 3 {
		if a.Agreeing < 5 || a.Agreeing < a.Clashing {
			break
		}
		before := a.grid
		for side := range a.Overfull {
			if a.doubtsLine(side) {
				if narrower := attemptAt(view, grid.Narrowed(view, a.grid, side)); !narrower.Overfull[side] && narrower.score() > a.score() {
					a = narrower
				}
			}
			if !a.Overfull[side] {
				continue
			}
			// One misread number must not be enough.
			if g, ok := grid.Widened(view, a.grid, side); ok {
				if wider := attemptAt(view, g); wider.score() >= a.score()+4 {
					a = wider
				}
			}
		}
		if a.grid == before {
			break
		}
	}
	return a
}

// doubtsLine says whether much of the line on the left, right, top or bottom is doubtful.
func (a attempt) doubtsLine(side int) bool {
	width, height := a.grid.Columns.Count, a.grid.Rows.Count
	first, step, count := side*(width-1), width, height
	if side >= 2 {
		first, step, count = (side-2)*(height-1)*width, 1, width
	}
	doubtful := 0
	for i := range count {
		if a.Doubtful[first+i*step] {
			doubtful++
		}
	}
	return min(width, height) > 4 && doubtful*4 > count
}
