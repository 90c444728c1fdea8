package engine

import "strconv"

// View is what a player sees in a cell. The values 0 to 8 are open cells, each
// being the number that it shows.
type View uint8

// The views of a cell that shows no number. The last three appear only in a lost game.
const (
	Covered View = 9 + iota
	Flagged
	Question
	Mine      // a mine that was neither flagged nor opened
	Exploded  // a mine that the fatal move opened
	WrongFlag // a flag on a safe cell
)

// IsOpen reports whether the view is a number, from 0 to 8.
func (v View) IsOpen() bool { return v < Covered }

// String returns the digit of an open cell, or a name such as "wrong-flag".
func (v View) String() string {
	names := [...]string{
		"0", "1", "2", "3", "4", "5", "6", "7", "8",
		Covered:   "covered",
		Flagged:   "flag",
		Question:  "question",
		Mine:      "mine",
		Exploded:  "exploded",
		WrongFlag: "wrong-flag",
	}
	if int(v) >= len(names) {
		return "View(" + strconv.Itoa(int(v)) + ")"
	}
	return names[v]
}

// openable reports whether a click, a chord or a flood may open the cell.
func (v View) openable() bool { return v == Covered || v == Question }
