package format

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// RAWVF is the replay in text that converters write: lines of "Key: value", the
// board, and a line for each event.

const rawvfBoardLine = "BOARD:"

// rawvfNames has no name for the signals that the format lacks.
var rawvfNames = [...]string{
	move: "mv", leftDown: "lc", leftUp: "lr", rightDown: "rc", rightUp: "rr",
	middleDown: "mc", middleUp: "mr", shiftLeftDown: "sc", marksToggled: "mt",
}

type rawvfHeader struct {
	level    engine.Level // with -1 for what is missing
	cellSize int
	marks    bool
	file     File
}

func hasRAWVFHeader(text string) bool {
	lines, hasWidth := lineReader{rest: text}, false
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		if hasWidth && line == rawvfBoardLine || strings.HasPrefix(line, "RAWVF_VERSION:") {
			return true
		}
		hasWidth = hasWidth || strings.HasPrefix(line, "WIDTH:")
	}
	return false
}

func readRAWVF(data []byte) (*File, error) {
	lines := &lineReader{rest: decodeText(data)}
	h, err := readRAWVFHeader(lines)
	if err != nil {
		return nil, err
	}
	layout, err := readRAWVFBoard(lines, h.level)
	if err != nil {
		return nil, err
	}
	t := tape{marks: h.marks}
	for _, ok := lines.next(); ok; _, ok = lines.next() {
		if !readRAWVFEvent(lines.raw, &t) {
			return nil, lines.faultOrCut(BadEvent)
		}
		if lines.unended && isEventStub(lines.raw) {
			return nil, lines.fault(Truncated)
		}
	}
	return t.finish(&h.file, layout, h.cellSize)
}

func readRAWVFHeader(lines *lineReader) (*rawvfHeader, error) {
	h := &rawvfHeader{level: engine.Level{Size: board.Size{Width: -1, Height: -1}, Mines: -1}, cellSize: classicCell}
	begun := false
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		key, value, _ := strings.Cut(line, ":")
		begun = begun || key == "RAWVF_VERSION" || key == "WIDTH"
		if line == rawvfBoardLine && begun {
			return h, h.check(lines)
		}
		if cause := h.set(key, value, lines.raw); cause != "" {
			return nil, lines.faultOrCut(cause)
		}
	}
	if begun {
		return nil, lines.fault(Truncated)
	}
	return nil, &Error{Cause: UnknownFormat}
}

// set takes a key and a value in capitals, and the line as it was written.
func (h *rawvfHeader) set(key, value, raw string) Cause {
	number := func(field *int, least, most int, fault Cause) Cause {
		if *field = wholeNumber(value); *field < 0 {
			return BadHeader
		} else if *field < least || *field > most {
			return fault
		}
		return ""
	}
	const mostCells = board.MaxSide * board.MaxSide
	switch key {
	case "WIDTH":
		return number(&h.level.Width, 1, board.MaxSide, BadSize)
	case "HEIGHT":
		return number(&h.level.Height, 1, board.MaxSide, BadSize)
	case "MINES":
		return number(&h.level.Mines, 0, mostCells, TooManyMines)
	case "SQUARESIZE":
		return number(&h.cellSize, 1, mostCells, BadHeader)
	case "MARKS", "QUESTIONMARKS":
		if h.marks = value == "ON"; !h.marks && value != "OFF" && value != "" {
			return BadHeader
		}
	case "MODE", "LEVEL":
		return h.setMode(value)
	case "PLAYER":
		_, name, _ := strings.Cut(raw, ":")
		h.file.Player = NewName(name)
	case "TIMESTAMP":
		h.file.Started = parseDate(raw)
	}
	return ""
}

func (h *rawvfHeader) setMode(name string) Cause {
	switch name {
	case "CHEAT", "MARATHON":
		return OtherRules
	case "UPK":
		h.file.Mode = KnownBoard
	case "DENSITY":
		h.file.Mode = densityMode
	}
	return ""
}

func (h *rawvfHeader) check(lines *lineReader) error {
	if min(h.level.Width, h.level.Height, h.level.Mines) < 0 {
		return lines.fault(BadHeader)
	}
	return nil
}

func readRAWVFBoard(lines *lineReader, level engine.Level) (*engine.Layout, error) {
	var mines []board.Cell
	miscount := lines.fault(WrongMineCount)
	for row := 1; row <= level.Height; row++ {
		line, ok := lines.next()
		switch width := utf8.RuneCountInString(line); {
		case !ok || line == "EVENTS:":
			return nil, lines.fault(MissingRows)
		case width < level.Width:
			return nil, lines.fault(ShortRow)
		case width > level.Width:
			return nil, lines.fault(LongRow)
		}
		for i, char := range []rune(line) {
			if char == '*' {
				mines = append(mines, level.At(i+1, row))
			}
		}
	}
	layout, err := engine.NewLayout(level.Size, mines)
	if err != nil || len(mines) != level.Mines {
		return nil, miscount
	}
	return layout, nil
}

// readRAWVFEvent reads a line such as "0.850 lc 4 2 (55 20) (l)", of which only the
// time, the kind and the pixels count. It passes over lines that are not about
// the mouse, and reports false for one that is but makes no sense.
func readRAWVFEvent(line string, t *tape) bool {
	head, tail, _ := strings.Cut(strings.Map(spacedRune, line), "(")
	clock, head := cutWord(head)
	name, _ := cutWord(head)
	s, ok := rawvfSignal(name)
	if !ok {
		return true
	}
	pixels, _, closed := strings.Cut(tail, ")")
	first, second := cutWord(pixels)
	x, xErr := strconv.ParseInt(first, 10, 24)
	y, yErr := strconv.ParseInt(strings.TrimSpace(second), 10, 24)
	milliseconds, ok := parseSeconds(clock)
	if !ok || s != marksToggled && (!closed || xErr != nil || yErr != nil) {
		return false
	}
	t.add(s, milliseconds, int(x), int(y))
	return true
}

// isEventStub reports whether a line is a time with too little after it to be
// any event.
func isEventStub(line string) bool {
	clock, rest := cutWord(strings.Map(spacedRune, line))
	_, timed := parseSeconds(clock)
	return timed && len(strings.TrimSpace(rest)) < len("mv")
}

// spacedRune is plainRune for lines whose spaces part their words.
func spacedRune(char rune) rune {
	if char = plainRune(char); char < 0 {
		return ' '
	}
	return char
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimLeft(text, " "), " ")
	return word, rest
}

func rawvfSignal(name string) (signal, bool) {
	for s, known := range rawvfNames {
		if known != "" && strings.EqualFold(name, known) {
			return signal(s), true
		}
	}
	return 0, false
}

// parseSeconds works on the digits, since a float would lose a millisecond here
// and there.
func parseSeconds(text string) (milliseconds int64, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	whole, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	if !isDecimal(whole + fraction) {
		return 0, false
	}
	milliseconds, err := strconv.ParseInt(whole+(fraction + "000")[:3], 10, 64)
	if negative {
		milliseconds = -milliseconds
	}
	return milliseconds, err == nil
}
