package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minesweeper/engine/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/terminal"
	"minesweeper/internal/typed"
)

// largestBoardFile is in bytes. The longest ID takes 33 kB in UTF-16.
const largestBoardFile = 1 << 20

// loadBoard reads the board that source is, or that the file of that name holds.
// Its error names the source, and gives the cause in the catalog's language.
func loadBoard(source string, text *locale.Catalog) (format.Board, error) {
	name := terminal.Printable(source)
	board, err := parseID(source)
	if err == nil {
		return board, nil
	}
	switch content, fileErr := readText(source); {
	case fileErr == nil:
		board, err = parseID(content)
	case resemblesID(err):
		name = "--board" // an ID can fill a screen
	default:
		err = fileErr
	}
	if err != nil {
		return board, fmt.Errorf("%s: %s", name, explainBoardError(err, text))
	}
	return board, nil
}

// parseID drops white space anywhere, since mail and editors wrap a long ID.
func parseID(text string) (format.Board, error) {
	return format.ParseID(strings.Join(strings.Fields(typed.Narrow(text)), ""))
}

func resemblesID(parseErr error) bool {
	fault, ok := errors.AsType[*format.Error](parseErr)
	return ok && fault.Cause != format.NotAnID
}

// readText reads UTF-8, or the UTF-16 that Windows writes with a byte order mark.
func readText(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestBoardFile+1))
	if err != nil {
		return "", err
	}
	if len(data) > largestBoardFile {
		return "", locale.Say("terminal.file-too-large")
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

func explainBoardError(err error, text *locale.Catalog) string {
	if fault, ok := errors.AsType[*format.Error](err); ok {
		return text.Text("format." + string(fault.Cause))
	}
	if message, ok := errors.AsType[locale.Message](err); ok {
		return message.In(text)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return text.Text("terminal.no-file")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // without the name, which is not yet safe to print
	}
	return text.Text("terminal.unreadable-file", "cause", err)
}
