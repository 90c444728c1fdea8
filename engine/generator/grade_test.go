package generator_test

import (
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

// picture reads rows of * for a mine, S for the start and . for any other cell.
func picture(t *testing.T, text string) (*engine.Layout, board.Cell) {
	t.Helper()
	rows := strings.Fields(text)
	cells := strings.Join(rows, "")
	var mines []board.Cell
	for cell, symbol := range cells {
		if symbol == '*' {
			mines = append(mines, board.Cell(cell))
		}
	}
	layout, err := engine.NewLayout(board.Size{Width: len(rows[0]), Height: len(rows)}, mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout, board.Cell(strings.Index(cells, "S"))
}

func TestGrade(t *testing.T) {
	for name, test := range map[string]struct {
		picture string
		want    generator.Logic
	}{
		"one flood":                       {"S.. ... ..*", generator.Basic},
		"a 1 at a corner":                 {"S... .... ..*. ....", generator.Basic},
		"a 1-2-1":                         {"S.. ... *.*", generator.Patterns},
		"a 50/50":                         {"S.* ...", generator.Luck},
		"a walled-in mine needs no total": {"S... .... ..** ..**", generator.Basic},
		"a walled-in safe cell needs it":  {"S... .... ..** ..*.", generator.Deep},
		"the total cannot say which":      {"S.... ..... ..*** ..*.*", generator.Luck},
		"no start":                        {"... ... ..*", generator.Luck},
	} {
		if got := generator.Grade(picture(t, test.picture)); got != test.want {
			t.Errorf("%s is %v, want %v", name, got, test.want)
		}
	}
}

func TestAStartOnAMineIsLuck(t *testing.T) {
	layout, _ := picture(t, "... ... ..*")
	if got := generator.Grade(layout, 8); got != generator.Luck {
		t.Errorf("the grade is %v", got)
	}
}

func TestGradeAgreesWithANaivePlayer(t *testing.T) {
	random, seen := seeded(1), map[generator.Logic]int{}
	for i := range 3000 {
		width, height := 2+random.IntN(11), 2+random.IntN(11)
		level := custom(width, height, 1+random.IntN(width*height/3))
		start := board.Cell(random.IntN(level.Cells()))
		layout := deal(t, level, start, generator.FirstClick(i%2), random)
		want, steps := naivePlay(t, layout, start)
		if got := generator.DeepSteps(layout, start); got != steps {
			t.Fatalf("%v with mines at %v, from cell %d, has %d deep steps, want %d", level, layout.Mines(), start, got, steps)
		}
		if got := generator.Grade(layout, start); got != want {
			t.Fatalf("%v with mines at %v, from cell %d, is %v, want %v", level, layout.Mines(), start, got, want)
		}
		seen[want]++
	}
	for _, grade := range []generator.Logic{generator.Luck, generator.Basic, generator.Patterns, generator.Deep} {
		if seen[grade] < 50 {
			t.Errorf("only %d boards were %v", seen[grade], grade)
		}
	}
}
