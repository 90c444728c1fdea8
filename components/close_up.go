package components

import (
	"slices"

	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/input"
	"minesweeper/internal/mode"
)

// closeUp zooms to marks whose letters would hide the numbers that they stand on, in
// any mode, and back when the marks have gone.
type closeUp struct {
	marks []hint.Mark
	// on is true while the zoom is this one's, and not the player's.
	on bool
}

func (c *closeUp) follow(scene mode.Scene, z *zoom) {
	if slices.Equal(scene.Marks, c.marks) {
		return
	}
	c.marks, c.on = scene.Marks, c.on && z.zoomed
	if len(c.marks) == 0 && c.on {
		c.on = false
		z.reset()
	}
	onNumber := func(mark hint.Mark) bool { return mark.Label != "" && scene.Cells.View(mark.At).IsOpen() }
	if !slices.ContainsFunc(c.marks, onNumber) {
		return
	}
	if pinch, needed := z.measureView().CloseUp(span(c.marks, z.painter.screen())); needed {
		c.on = c.on || !z.zoomed
		z.drag(pinch)
		z.showView(z.view.Confined())
		z.endDrag()
	}
}

// span is the corners, in cells on the screen, of the lettered cells and their neighbours.
func span(marks []hint.Mark, screen input.Screen) (from, to input.Point) {
	from = input.Point{X: board.MaxSide, Y: board.MaxSide}
	for _, mark := range marks {
		if mark.Label == "" {
			continue
		}
		x, y := screen.Size.Locate(mark.At)
		if screen.Transposed {
			x, y = y, x
		}
		from = input.Point{X: min(from.X, float64(x-2)), Y: min(from.Y, float64(y-2))}
		to = input.Point{X: max(to.X, float64(x+1)), Y: max(to.Y, float64(y+1))}
	}
	return from, to
}
