package engine_test

import (
	"fmt"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

func TestNewLayoutRefusesImpossibleBoards(t *testing.T) {
	small := board.Size{Width: 2, Height: 2}
	for name, test := range map[string]struct {
		size  board.Size
		mines []board.Cell
	}{
		"no cells":            {board.Size{}, nil},
		"too wide":            {board.Size{Width: 256, Height: 1}, nil},
		"a repeated mine":     {small, []board.Cell{1, 2, 1}},
		"a mine nowhere":      {small, []board.Cell{board.Nowhere}},
		"a mine past the end": {small, []board.Cell{4}},
	} {
		if _, err := engine.NewLayout(test.size, test.mines); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

func TestALayoutSharesNoSliceWithItsCaller(t *testing.T) {
	mines := []board.Cell{3, 1}
	layout, err := engine.NewLayout(board.Size{Width: 2, Height: 2}, mines)
	if err != nil {
		t.Fatal(err)
	}
	mines[0] = 0
	layout.Mines()[0] = 2
	want(t, "mines", fmt.Sprint(layout.Mines()), "[1 3]")
	want(t, "level", layout.Level(), level(2, 2, 2))
}

func TestNothingLiesOffALayout(t *testing.T) {
	layout := parse(t, `* *`).Layout()
	for _, cell := range []board.Cell{board.Nowhere, 2} {
		want(t, "is a mine", layout.IsMine(cell), false)
		want(t, "number", layout.Number(cell), 0)
	}
}

func TestBBBV(t *testing.T) {
	for _, test := range []struct {
		name    string
		want    int
		picture string
	}{
		{"a single cell", 1, `.`},
		{"nothing but mines", 0, `* *`},
		{"an opening and a number beyond it", 2, `. . * .`},
		{"a ring of numbers", 8, `
			. . .
			. * .
			. . .`},
		{"two openings that share a number", 2, `
			* . .
			. . .
			. . *`},
		{"zeros that touch only at a corner", 1, `
			. . . *
			. . . .
			. . . .
			* . . .`},
	} {
		want(t, "3BV of "+test.name, parse(t, test.picture).Layout().BBBV(), test.want)
	}
}
