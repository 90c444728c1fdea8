package engine

import (
	"fmt"
	"strconv"

	"minesweeper/engine/board"
)

// MinSide is the shortest side of a board that can be dealt.
const MinSide = 2

// Level is a size and a number of mines.
type Level struct {
	board.Size
	Mines int
}

// Beginner returns the standard level of 9x9 cells and 10 mines.
func Beginner() Level { return Level{board.Size{Width: 9, Height: 9}, 10} }

// Intermediate returns the standard level of 16x16 cells and 40 mines.
func Intermediate() Level { return Level{board.Size{Width: 16, Height: 16}, 40} }

// Expert returns the standard level of 30x16 cells and 99 mines.
func Expert() Level { return Level{board.Size{Width: 30, Height: 16}, 99} }

// Standard reports whether the level is Beginner, Intermediate or Expert.
func (l Level) Standard() bool { return l == Beginner() || l == Intermediate() || l == Expert() }

// Check returns nil if the level can be dealt, or else an error that states the
// limit it breaks.
func (l Level) Check() error {
	switch {
	case l.Width < MinSide || l.Width > board.MaxSide:
		return fmt.Errorf("the width must be from %d to %d", MinSide, board.MaxSide)
	case l.Height < MinSide || l.Height > board.MaxSide:
		return fmt.Errorf("the height must be from %d to %d", MinSide, board.MaxSide)
	case l.Mines < 1 || l.Mines >= l.Cells():
		return fmt.Errorf("the number of mines must be from 1 to %d", l.Cells()-1)
	}
	return nil
}

// Valid reports whether [Level.Check] passes. It hides the Valid of the embedded
// size, which would ignore the mines.
func (l Level) Valid() bool { return l.Check() == nil }

// String returns the size and the mines, as in "30x16/99".
func (l Level) String() string { return l.Size.String() + "/" + strconv.Itoa(l.Mines) }
