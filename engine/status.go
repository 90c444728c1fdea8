package engine

import "strconv"

// Status is how far a game has come.
type Status uint8

// The stages of a game.
const (
	Ready   Status = iota // no cell is open, though some may be marked
	Playing               // some safe cells are open, but not all
	Won                   // every safe cell is open
	Lost                  // a mine was opened
)

// Over reports whether the game is won or lost.
func (s Status) Over() bool { return s == Won || s == Lost }

// String returns "ready", "playing", "won" or "lost".
func (s Status) String() string {
	names := [...]string{Ready: "ready", Playing: "playing", Won: "won", Lost: "lost"}
	if int(s) >= len(names) {
		return "Status(" + strconv.Itoa(int(s)) + ")"
	}
	return names[s]
}
