package input

import "minesweeper/engine/board"

// GestureKind tells gestures apart.
type GestureKind uint8

// The gestures.
const (
	NoGesture GestureKind = iota
	// Tap is a finger, or a click from assistive technology.
	Tap
	Hold
	// Drag is a pan, or with two fingers a pinch.
	Drag
	// Click is the left button, Flag the right or whatever stands in for it, and Chord both or the middle one.
	Click
	Flag
	Chord
)

// Gesture is what an event completed.
type Gesture struct {
	Kind GestureKind
	// Cell is where it acts. It may be board.Nowhere.
	Cell board.Cell
	// Middle is true of a Chord by the middle button.
	Middle bool
	// A drag takes what lay under From to To, magnified by Scale.
	From, To Point
	Scale    float64
}
