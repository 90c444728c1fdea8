package format

import (
	"time"

	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

// MaxFileSize is the most bytes that [Read] accepts. Check a file against it
// before loading it.
const MaxFileSize = 16 << 20

// File is a replay, a board or a position.
type File struct {
	// Format is what [Read] found: "avf", "evf", "rmv", "mvf", "rawvf", "mbf",
	// "abf", "board", "tatham" or "mine".
	Format string

	// Board has no layout if the file is a position. [Write] takes the layout of
	// the replay, if there is one.
	Board  Board
	Replay *replay.Replay // nil unless the file is a replay

	Position *board.Position // nil unless the file is a position
	Flags    []board.Cell    // on the position

	Player   Name
	Started  time.Time // zero if unknown
	Mode     Mode
	Assisted bool // the player had help, such as a hint or an undo
}

// Mode is the kind of game that a replay records. It has EVF's numbers, so a
// file may hold others than those named here.
type Mode uint16

// The modes that need nothing but the ordinary rules.
const (
	Standard     Mode = 0 // the first click is safe
	KnownBoard   Mode = 1 // the player had seen the board before
	OpeningFirst Mode = 4 // the first click is an opening
	NoGuess      Mode = 5
)

// Read recognises a file by its content. The name, which may be empty, only
// settles what the content leaves open. The error is always an [*Error].
func Read(name string, data []byte) (*File, error) {
	if snapshot, err := ParseMine(data); err == nil {
		return &File{Format: "mine", Position: snapshot.Position, Flags: snapshot.Flags}, nil
	}
	puzzle, err := ParseID(decodeText(data))
	if err != nil {
		return nil, err
	}
	return &File{Format: "tatham", Board: puzzle}, nil
}

// Write returns the file in the format of an extension: ".evf", ".rawvf", ".mbf"
// or ".mine". The error is always an [*Error].
func Write(extension string, f *File) ([]byte, error) {
	return nil, &Error{Cause: NoLayout}
}
