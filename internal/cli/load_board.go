package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"minesweeper/engine/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/terminal"
	"minesweeper/internal/typed"
)

// largestBoardFile is in bytes. The largest position takes 131 kB in UTF-16.
const largestBoardFile = 1 << 20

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

func explainBoardError(err error, text *locale.Catalog) string {
	if fault, ok := errors.AsType[*format.Error](err); ok {
		cause := text.Text("format." + string(fault.Cause))
		if fault.Line > 0 {
			return text.Text("terminal.at-line", "line", fault.Line, "cause", cause)
		}
		return cause
	}
	if errors.Is(err, fs.ErrNotExist) {
		return text.Text("terminal.no-file")
	}
	return text.Text("terminal.unreadable-file", "cause", err)
}

// loadGameFile reads a file of any format, or standard input for "-", and decodes
// the player's name. Its error names the file.
func loadGameFile(name string, stdin io.Reader) (*format.File, error) {
	data, err := readGameBytes(name, stdin)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", displayName(name), err)
	}
	file, err := format.Read(name, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", displayName(name), err)
	}
	file.Player = format.NewName(file.Player.Decode(decodeCodePage))
	return file, nil
}

// readGameBytes refuses a file that is too large without reading it, and stops
// reading a pipe at the same limit. Its error leaves out the name.
func readGameBytes(name string, stdin io.Reader) ([]byte, error) {
	source := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, withoutPath(err)
		}
		defer file.Close()
		source = file
	}
	if file, ok := source.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > format.MaxFileSize {
			return nil, &format.Error{Cause: format.TooLarge}
		}
	}
	data, err := io.ReadAll(io.LimitReader(source, format.MaxFileSize+1))
	if len(data) > format.MaxFileSize {
		return nil, &format.Error{Cause: format.TooLarge}
	}
	return data, withoutPath(err)
}

// withoutPath drops the names in an error of the system, which are not safe to print.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

func decodeCodePage(encoding string, raw []byte) (string, bool) {
	decoder := charmap.Windows1252.NewDecoder()
	if encoding == "gb18030" {
		decoder = simplifiedchinese.GB18030.NewDecoder()
	}
	text, err := decoder.String(string(raw))
	return text, err == nil && !strings.ContainsRune(text, '\ufffd')
}
