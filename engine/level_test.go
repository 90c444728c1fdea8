package engine_test

import (
	"fmt"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

func level(width, height, mines int) engine.Level {
	return engine.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
}

func TestStandardLevels(t *testing.T) {
	for name, standard := range map[string]engine.Level{
		"9x9/10": engine.Beginner(), "16x16/40": engine.Intermediate(), "30x16/99": engine.Expert(),
	} {
		want(t, "name", standard.String(), name)
		want(t, name+" is standard", standard.Standard(), true)
	}
	want(t, "9x9/11 is standard", level(9, 9, 11).Standard(), false)
	want(t, "16x30/99 is standard", level(16, 30, 99).Standard(), false)
}

func TestCheckStatesTheLimit(t *testing.T) {
	for custom, message := range map[engine.Level]string{
		level(2, 2, 1):         "<nil>",
		level(255, 255, 65024): "<nil>",
		level(1, 9, 1):         "the width must be from 2 to 255",
		level(256, 9, 1):       "the width must be from 2 to 255",
		level(9, 1, 1):         "the height must be from 2 to 255",
		level(9, 256, 1):       "the height must be from 2 to 255",
		level(9, 9, 0):         "the number of mines must be from 1 to 80",
		level(9, 9, 81):        "the number of mines must be from 1 to 80",
	} {
		want(t, "checking "+custom.String(), fmt.Sprint(custom.Check()), message)
		want(t, custom.String()+" is valid", custom.Valid(), message == "<nil>")
	}
}
