package link

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
	"minesweeper/internal/explain/fileerror"
	"minesweeper/internal/locale"
	"minesweeper/internal/sketch"
)

// parseAnalyse returns the zero Link if that is not what a link asks for.
func parseAnalyse(values map[string]string) (link Link, err error) {
	switch own := countOf(values, "analyse", "position", "cut-off", "doubtful", "shared"); {
	case own == 0:
	case own < len(values):
		err = locale.Say("link.two-boards")
	case countOf(values, "position", "cut-off", "doubtful") > 0:
		link.Position, err = parsePosition(values)
		link.Analyse = err == nil
	default:
		_, link.Shared = values["shared"]
		link.Analyse = !link.Shared
	}
	return link, err
}

// parsePosition reads what sketch.Sketch.Link writes.
func parsePosition(values map[string]string) (*sketch.Sketch, error) {
	if values["position"] == "" {
		return nil, locale.Say("link.bad-position")
	}
	file, err := format.Read("", []byte("#position="+strings.ToUpper(values["position"])))
	if err != nil {
		return nil, fileerror.Message(err)
	}
	if file.Position == nil {
		return nil, locale.Say("link.bad-position")
	}
	s := sketch.OfFile(file)
	isComma := func(r rune) bool { return r == ',' }
	for _, side := range strings.FieldsFunc(values["cut-off"], isComma) {
		if !s.CutOff.Add(side) {
			return nil, locale.Say("link.bad-side", "text", excerpt(side))
		}
	}
	for _, text := range strings.FieldsFunc(values["doubtful"], isComma) {
		number, _ := strconv.Atoi(text)
		if !s.Size.Contains(board.Cell(number - 1)) {
			return nil, locale.Say("link.bad-cell", "text", excerpt(text))
		}
		s.Doubtful = append(s.Doubtful, board.Cell(number-1))
	}
	slices.Sort(s.Doubtful)
	s.Doubtful = slices.Compact(s.Doubtful)
	return &s, nil
}
