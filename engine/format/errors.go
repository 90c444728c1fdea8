package format

import "strconv"

// Cause is why some input could not be read. Its values never change, so they
// can be the keys of translated messages.
type Cause string

// The causes of an [Error].
const (
	NotAnID     Cause = "not-an-id"
	BadSize     Cause = "bad-size"
	NoLayout    Cause = "no-layout"
	BadStart    Cause = "bad-start"
	StartOnMine Cause = "start-on-mine"
	BadDigit    Cause = "bad-digit"
	WrongLength Cause = "wrong-length"

	NotAPosition Cause = "not-a-position"
	TooManyMines Cause = "too-many-mines"
	BadCell      Cause = "bad-cell"
	ShortRow     Cause = "short-row"
	LongRow      Cause = "long-row"
	MissingRows  Cause = "missing-rows"
)

// Error is a failure to read some input.
type Error struct {
	Cause Cause
	Line  int // of a text file, counted from 1; or 0 if no one line is at fault
}

// Error describes the cause in English.
func (e *Error) Error() string {
	if e.Line > 0 {
		return "line " + strconv.Itoa(e.Line) + ": " + e.Cause.english()
	}
	return e.Cause.english()
}

func (c Cause) english() string {
	switch c {
	case NotAnID:
		return "not a game ID, which looks like 9x9:4,4,mb071b49fbd1cb6a0d5868"
	case BadSize:
		return "each side of the board must be from 1 to 255"
	case NoLayout:
		return "the ID holds a random seed instead of a layout"
	case BadStart:
		return "the first click is not a cell of the board"
	case StartOnMine:
		return "the first click is on a mine"
	case BadDigit:
		return "the layout has a character that is not a hexadecimal digit"
	case WrongLength:
		return "the layout is the wrong length for the size of the board"
	case NotAPosition:
		return "not a .mine position, which begins with width, height and mines, as in 30x16x99"
	case TooManyMines:
		return "there are more mines than cells"
	case BadCell:
		return "a cell must be a digit from 0 to 8, H for covered, or F for a flag"
	case ShortRow:
		return "the row has fewer cells than the board is wide"
	case LongRow:
		return "the row has more cells than the board is wide"
	case MissingRows:
		return "the file ends here, with fewer rows than the board is high"
	}
	return string(c)
}
