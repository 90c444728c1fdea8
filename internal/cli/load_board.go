package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"minesweeper/engine/format"
	"minesweeper/internal/cli/terminal"
	"minesweeper/internal/explain/fileerror"
	"minesweeper/internal/input/typed"
	"minesweeper/internal/locale"
)

// loadBoard reads the board that source is, or that the file of that name holds.
// Its error names the source, and gives the cause in the catalog's language.
func loadBoard(source string, text *locale.Catalog) (format.Board, error) {
	name := terminal.Printable(source)
	board, err := parseID(source)
	if err == nil {
		return board, nil
	}
	switch data, fileErr := readGameBytes(source, strings.NewReader("")); {
	case fileErr == nil:
		board, err = readBoard(source, data)
	case resemblesID(err) && !errors.As(fileErr, new(*format.Error)):
		name = "--board" // an ID can fill a screen
	default:
		err = fileErr
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = locale.Say("terminal.no-file")
	}
	if err != nil {
		return board, fmt.Errorf("%s: %s", name, fileerror.Message(err).In(text))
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

func readBoard(name string, data []byte) (format.Board, error) {
	file, err := format.Read(name, data)
	if err != nil {
		return format.Board{}, err
	}
	if file.Board.Layout == nil {
		return format.Board{}, &format.Error{Cause: format.NoMines}
	}
	return file.Board, nil
}
