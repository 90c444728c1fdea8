package format

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/textfile"
)

// diagnose says what is wrong with a file that has the marks of no format, and so
// has only its extension to go by.
func diagnose(extension string, data []byte) error {
	text := textfile.Decode(data)
	switch {
	case firstLine(text) == "":
		return &Error{Cause: Empty}
	case isArchive(data):
		return &Error{Cause: Archive}
	case isMetasweeperBoard(text):
		return &Error{Cause: Unsupported}
	}
	var err error
	switch extension {
	case "mvr", "umf", "fsvf", "msor", "evfs":
		err = &Error{Cause: Unsupported}
	case "mine":
		err = &Error{Cause: NotAPosition}
	case "rawvf":
		_, err = readRAWVF(data)
	default:
		err = diagnoseBinary(extension, data)
	}
	return cmp.Or[error](err, &Error{Cause: UnknownFormat})
}

func firstLine(text string) string {
	line, _ := (&lineReader{rest: text}).next()
	return line
}

func isMetasweeperBoard(text string) bool {
	return strings.HasPrefix(firstLine(text), "#MINESWEEPER-BOARD")
}

func diagnoseBinary(extension string, data []byte) (err error) {
	if utf8.Valid(data) && isText(string(data)) {
		return nil // such as the web page that a failed download leaves
	}
	switch extension {
	case "avf":
		_, err = readAVF(data)
	case "evf":
		_, err = readEVF(data)
	case "mvf":
		_, err = readOldMVF(data)
	case "mbf", "abf":
		_, err = readMBF(data)
	}
	if causeOf(err) == TooManyMines {
		return nil // how the signature of a picture reads
	}
	return err
}

func isArchive(data []byte) bool {
	for _, signature := range [...]string{"PK\x03\x04", "Rar!", "7z\xbc\xaf", "\x1f\x8b\x08"} {
		if bytes.HasPrefix(data, []byte(signature)) {
			return true
		}
	}
	return false
}
