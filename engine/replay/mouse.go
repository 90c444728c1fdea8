// Package replay turns what a mouse did into what a player meant.
//
// Recorded games hold presses and releases, not moves, and competitive players
// rely on the exact way that the classic programs read them: a cell opens on
// release, a flag lands on press, and two held buttons chord as soon as one is
// let go. [Mouse] is that reading, for live play and recordings alike.
package replay

import "minesweeper/engine"

// Kind is a kind of mouse event.
type Kind uint8

// The things that a mouse can do.
const (
	Moved Kind = iota
	LeftPress
	LeftRelease
	RightPress
	RightRelease
	MiddlePress
	MiddleRelease
	// MarksToggled switches question marks on or off. They begin off.
	MarksToggled
)

// Preview is the part of the board under the pointer that looks pressed.
type Preview uint8

// The extents of a preview.
const (
	NoCell  Preview = iota
	OneCell         // a release would open it
	Block           // the 3x3 cells that a release would chord
)

// Mouse tracks the buttons between events. The zero value has none held.
type Mouse struct {
	held   buttons
	middle bool // apart from held, as it chords whatever the others are doing
}

// buttons is the state of the left and right buttons.
type buttons uint8

const (
	neither   buttons = iota
	left              // its release will open
	spentLeft         // left over from a chord, so its release does nothing
	right
	both
)

// Step takes an event, and returns the action, if any, to play on the cell under
// the pointer: Open, Flag or Chord. A left or right event that cannot follow the
// last, as happens after a window loses focus, is ignored.
func (m *Mouse) Step(kind Kind) (action engine.Action, ok bool) {
	switch kind {
	case MiddlePress:
		m.middle = true
		return 0, false
	case MiddleRelease:
		m.middle = false
		return engine.Chord, true
	default:
		return m.stepLeftOrRight(kind)
	}
}

func (m *Mouse) stepLeftOrRight(kind Kind) (action engine.Action, ok bool) {
	type step struct {
		held buttons
		kind Kind
	}
	switch (step{m.held, kind}) {
	case step{neither, LeftPress}:
		m.held = left
	case step{neither, RightPress}:
		m.held = right
		return engine.Flag, true
	case step{left, LeftRelease}:
		m.held = neither
		return engine.Open, true
	case step{left, RightPress}, step{spentLeft, RightPress}, step{right, LeftPress}:
		m.held = both
	case step{spentLeft, LeftRelease}, step{right, RightRelease}:
		m.held = neither
	case step{both, LeftRelease}:
		m.held = right
		return engine.Chord, true
	case step{both, RightRelease}:
		m.held = spentLeft
		return engine.Chord, true
	}
	return 0, false
}

// Preview returns what looks pressed while the buttons stay as they are.
func (m *Mouse) Preview() Preview {
	switch {
	case m.middle || m.held == both:
		return Block
	case m.held == left:
		return OneCell
	default:
		return NoCell
	}
}
