package format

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
)

// Error is a failure to read some input.
type Error struct {
	Cause Cause
}

// Error describes the cause in English.
func (e *Error) Error() string {
	switch e.Cause {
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
	}
	return string(e.Cause)
}
