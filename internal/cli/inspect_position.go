package cli

import (
	"strings"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
)

// positionFigures are what was read from a position. A text leaves no cell in
// doubt and no side cut off; a picture can.
type positionFigures struct {
	Flags     int      `json:"flags"`
	Rows      []string `json:"rows"`
	Uncertain [][2]int `json:"uncertain"` // each a column and a row
	CutOff    []string `json:"cut_off"`   // left, right, top or bottom
}

func describePosition(position *board.Position, flags []board.Cell) *positionFigures {
	text, _ := format.Write(".mine", &format.File{Position: position, Flags: flags}) // any position can be written
	// The lists are empty, not nil, so that the JSON has no null.
	return &positionFigures{Flags: len(flags), Rows: strings.Fields(string(text))[1:], Uncertain: [][2]int{}, CutOff: []string{}}
}

func (t *figureTable) position(p *positionFigures) {
	t.row("Flags", "%d", p.Flags)
	label := "Rows"
	for _, row := range p.Rows {
		t.row(label, "%s", row)
		label = ""
	}
	if len(p.Uncertain) > 0 {
		t.row("Uncertain", "%s", listPairs(p.Uncertain))
	}
	if len(p.CutOff) > 0 {
		t.row("Cut off", "%s", strings.Join(p.CutOff, ", "))
	}
}
