package input

// The size of cell, in CSS pixels, below which a letter hides the number beside it, and the size that a close-up gives.
const (
	smallestLettered = 24
	closeUpCell      = 32
)

// CloseUp is the pinch that makes some cells legible, in the middle of the window. They
// span from one corner to another, counted in cells on the screen. It reports false if they are
// legible as they are.
func (v View) CloseUp(from, to Point) (Gesture, bool) {
	if v.Cell >= smallestLettered {
		return Gesture{}, false
	}
	fitting := min(v.X.Length/(to.X-from.X), v.Y.Length/(to.Y-from.Y))
	middle := from.midway(to)
	return Gesture{
		Kind:  Drag,
		From:  Point{v.X.Board + middle.X*v.Cell, v.Y.Board + middle.Y*v.Cell},
		To:    Point{v.X.Window + v.X.Length/2, v.Y.Window + v.Y.Length/2},
		Scale: min(max(fitting, smallestLettered), closeUpCell) / v.Cell,
	}, true
}
