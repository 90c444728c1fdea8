// Package typed reads numbers and board sizes as people type them: with stray
// spaces, or with the full-width characters of a Chinese or Japanese keyboard.
package typed

import (
	"strconv"
	"strings"
	"unicode"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/locale"
)

// Narrow replaces full-width ASCII with the plain characters.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

// Number reads a whole number from least to most. Spaces may stand anywhere,
// since many languages group digits with them.
func Number(text string, least, most int) (int, bool) {
	digits := strings.Join(strings.FieldsFunc(Narrow(text), unicode.IsSpace), "")
	if thousands, rest, _ := strings.Cut(digits, ","); thousands != "" && len(rest) == 3 {
		digits = thousands + rest // as the limits are shown: 65,024
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil && n >= least && n <= most
}

// SplitSize parts the width from the height in a text such as "30x16".
func SplitSize(text string) (width, height string) {
	// The Cyrillic х is the x of a Russian keyboard.
	text = strings.NewReplacer("×", "x", "х", "x", "*", "x").Replace(strings.ToLower(Narrow(text)))
	width, height, _ = strings.Cut(text, "x")
	return width, height
}

// Field names one of the three values of a level.
type Field string

// The fields of a level.
const (
	Width  Field = "width"
	Height Field = "height"
	Mines  Field = "mines"
)

// Fault is a field whose text is not a whole number from Least to Most.
type Fault struct {
	Field       Field
	Least, Most int
}

// Message states the limit.
func (f Fault) Message() locale.Message {
	return locale.Say("limit."+string(f.Field), "least", f.Least, "most", f.Most)
}

// Level reads a custom level, or says what is wrong with each field.
func Level(width, height, mines string) (engine.Level, []Fault) {
	var faults []Fault
	read := func(field Field, text string, least, most int) int {
		n, ok := Number(text, least, most)
		if !ok {
			faults = append(faults, Fault{field, least, most})
			return most // so that a bad side does not put the mines at fault too
		}
		return n
	}
	var level engine.Level
	level.Width = read(Width, width, engine.MinSide, board.MaxSide)
	level.Height = read(Height, height, engine.MinSide, board.MaxSide)
	level.Mines = read(Mines, mines, 1, level.Cells()-1)
	if faults != nil {
		return engine.Level{}, faults
	}
	return level, nil
}
