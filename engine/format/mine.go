package format

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"minesweeper/engine/board"
)

// Snapshot is what a player sees at one moment: a position, and the flags on it,
// which may be wrong.
type Snapshot struct {
	Position *board.Position
	Flags    []board.Cell
}

// ParseMine reads JSMinesweeper's .mine format: a line such as 30x16x99, for the
// width, height and mines, and then a line for each row.
//
// Such files are often typed or pasted, so it accepts UTF-16, any line ending,
// lower case, blank lines, spaces anywhere, and other text above and below.
func ParseMine(data []byte) (Snapshot, error) {
	lines := lineReader{rest: decodeText(data)}
	size, mines, err := readMineHeader(&lines)
	if err != nil {
		return Snapshot{}, err
	}
	var numbers []int8
	var flags []board.Cell
	for range size.Height {
		row, ok := lines.next()
		if !ok {
			return Snapshot{}, lines.fault(MissingRows)
		}
		for _, char := range row {
			number, flagged, ok := readMineCell(char)
			if !ok {
				return Snapshot{}, lines.fault(BadCell)
			}
			if flagged {
				flags = append(flags, board.Cell(len(numbers)))
			}
			numbers = append(numbers, number)
		}
		if len(row) < size.Width {
			return Snapshot{}, lines.fault(ShortRow)
		} else if len(row) > size.Width {
			return Snapshot{}, lines.fault(LongRow)
		}
	}
	position, err := board.NewPosition(size, mines, numbers)
	return Snapshot{Position: position, Flags: flags}, err
}

func readMineHeader(lines *lineReader) (size board.Size, mines int, err error) {
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		fields := strings.Split(line, "X")
		if len(fields) != 3 {
			continue
		}
		size = board.Size{Width: wholeNumber(fields[0]), Height: wholeNumber(fields[1])}
		switch mines = wholeNumber(fields[2]); {
		case min(size.Width, size.Height, mines) < 0:
			continue
		case !size.Valid():
			err = lines.fault(BadSize)
		case mines > size.Cells():
			err = lines.fault(TooManyMines)
		}
		return size, mines, err
	}
	return size, 0, &Error{Cause: NotAPosition}
}

// wholeNumber reads digits, or else returns -1. It stops growing past any board's cells.
func wholeNumber(digits string) int {
	if digits == "" {
		return -1
	}
	n := 0
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return -1
		}
		n = min(10*n+int(digit-'0'), board.MaxSide*board.MaxSide+1)
	}
	return n
}

func readMineCell(char rune) (number int8, flagged, ok bool) {
	switch char {
	case 'H', 'I', '?': // I and O come from that program's links, and ? from its lost games
		return board.Covered, false, true
	case 'F', 'O':
		return board.Covered, true, true
	}
	return int8(char - '0'), false, '0' <= char && char <= '8'
}

// Mine writes the snapshot as [ParseMine] reads it. It leaves out any flag that
// is not on a covered cell.
func (s Snapshot) Mine() []byte {
	size := s.Position.Size()
	text := []byte(size.String() + "x" + strconv.Itoa(s.Position.Mines()) + "\n")
	top := len(text)
	for cell := range size.Cells() {
		text = append(text, "H012345678"[s.Position.Number(board.Cell(cell))-board.Covered])
		if cell%size.Width == size.Width-1 {
			text = append(text, '\n')
		}
	}
	for _, flag := range s.Flags {
		if size.Contains(flag) && s.Position.Number(flag) == board.Covered {
			text[top+int(flag)+int(flag)/size.Width] = 'F'
		}
	}
	return text
}

// decodeText reads UTF-8, or UTF-16, which is known by its byte order mark or by
// the zero half of its first character.
func decodeText(data []byte) string {
	if len(data) < 2 {
		return string(data)
	}
	var high int // the place of each unit's high byte
	switch first := string(data[:2]); {
	case first == "\xfe\xff" || data[0] == 0:
	case first == "\xff\xfe" || data[1] == 0:
		high = 1
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+high])<<8 | uint16(data[2*i+1-high])
	}
	return string(utf16.Decode(units))
}

// A lineReader yields the lines that are not blank, in capitals and without spaces.
type lineReader struct {
	rest        string
	read, found int // the numbers of the last line read, and of the last not blank
}

func (r *lineReader) next() (line string, ok bool) {
	for r.rest != "" {
		end := strings.IndexAny(r.rest, "\r\n")
		if end < 0 {
			line, r.rest = r.rest, ""
		} else {
			line, r.rest = r.rest[:end], strings.TrimPrefix(strings.TrimPrefix(r.rest[end:], "\r"), "\n")
		}
		r.read++
		if line = strings.Map(plainRune, line); line != "" {
			r.found = r.read
			return line, true
		}
	}
	return "", false
}

func (r *lineReader) fault(cause Cause) error { return &Error{Cause: cause, Line: r.found} }

func plainRune(char rune) rune {
	if '！' <= char && char <= '～' { // as typed on a Chinese keyboard
		char += '!' - '！'
	}
	switch char {
	case ' ', '\t', '\u00a0', '\u200b', '\u3000', '\ufeff':
		return -1
	case '×', 'х', 'Х': // the sign, and the Russian letter
		return 'X'
	}
	if 'a' <= char && char <= 'z' {
		return char + 'A' - 'a'
	}
	return char
}
