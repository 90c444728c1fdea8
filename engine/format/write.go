package format

import (
	"strings"
	"time"
)

// software is how the files that are written here name their maker.
const software = "Go Minesweeper"

// Write returns the file in the format of an extension, in any case. The error is
// always an [*Error].
//
//   - ".evf" takes a replay without question marks.
//   - ".rawvf" takes a replay or a board.
//   - ".mbf" and ".abf" take the mines of a replay or a board.
//   - ".mine" takes a position; the last one in which a replay's player was still
//     alive; or a board with only its first click, if any, opened. Where the total
//     is unknown, the header is only the size.
//
// Names are written in UTF-8, and Write has no code pages: replace a name that was
// read with NewName(name.Decode(legacy)) first.
func Write(extension string, f *File) ([]byte, error) {
	var write func(*File) ([]byte, error)
	switch strings.ToLower(extension) {
	case ".evf":
		write = writeEVF
	case ".rawvf":
		write = writeRAWVF
	case ".mbf", ".abf":
		write = writeMBF
	case ".mine":
		write = writeMine
	default:
		return nil, &Error{Cause: UnknownExtension}
	}
	data, err := write(f)
	if len(data) > MaxFileSize {
		return nil, &Error{Cause: TooLong}
	}
	return data, err
}

// millisecondsSince rounds down even before the origin, so events keep their order
// and a game keeps its time.
func millisecondsSince(origin, moment time.Duration) int64 {
	elapsed := moment - origin
	if elapsed < 0 {
		elapsed -= time.Millisecond - 1
	}
	return elapsed.Milliseconds()
}
