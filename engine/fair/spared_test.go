package fair

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

func TestSparedIsWhatIsJudgedForced(t *testing.T) {
	random, level := rand.New(rand.NewPCG(3, 4)), engine.Level{Size: board.Size{Width: 6, Height: 5}, Mines: 7}
	found := 0
	for range 60 {
		layout, err := generator.Random(level, 0, generator.Opening, random)
		if err != nil {
			t.Fatal(err)
		}
		game := engine.NewGame(layout)
		for next := range board.Cell(level.Cells()) {
			if layout.IsMine(next) || game.Apply(engine.Move{Action: engine.Open, At: next}) == nil || game.Status().Over() {
				continue
			}
			var forced []board.Cell
			for cell := range board.Cell(level.Cells()) {
				if _, verdict := (Rules{}).judge(game, engine.Move{Action: engine.Open, At: cell}, random); verdict == forcedGuess {
					forced = append(forced, cell)
				}
			}
			if spared := Spared(game.Position()); !slices.Equal(spared, forced) {
				t.Fatalf("spared %v, but %v are forced", spared, forced)
			}
			found += len(forced)
		}
	}
	if found == 0 {
		t.Error("no guess was forced")
	}
}
