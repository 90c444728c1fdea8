package cli

import (
	"strings"
	"testing"

	"minesweeper/engine/board"
	"minesweeper/internal/advice"
)

func TestSolveProvesNothingFromASideThatIsCutOff(t *testing.T) {
	position, err := board.NewPosition(board.Size{Width: 2, Height: 1}, 1, []int8{1, board.Covered})
	if err != nil {
		t.Fatal(err)
	}
	s, err := solveQuestion("crop.png", advice.Question{Position: position, CutOff: advice.Sides{Left: true, Top: true}})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := s.print(&out, false, true); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"crop.png: No cell can be proven safe", "2,1, where the chance of a mine is about 20%", "cut off (left, top)"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in\n%s", want, &out)
		}
	}
}
