package review_test

import (
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/review"
	"minesweeper/engine/solver"
)

func TestHalfOfAnUnresolvableFiftyFiftyIsNotNeedless(t *testing.T) {
	// One of the top two cells is a mine, and all that lies below the 1s is safe.
	r := record(layoutOf(t, 2, 4, 0))
	r.play(engine.Open, 2)
	r.play(engine.Open, 3)
	r.play(engine.Flag, 7)
	r.play(engine.Open, 4)
	r.play(engine.Open, 0)
	if move, _ := review.Loss(r.replay, solver.Budget{}); move.Verdict != review.FairGuess || !move.TossUp || move.Risk != 0.5 || move.Better != board.Nowhere {
		t.Errorf("got %+v", move)
	}
}

func TestAFatalFirstClickThatPassesOverTheStartIsNeedless(t *testing.T) {
	r := record(layoutOf(t, 4, 2, 1, 6))
	r.play(engine.Open, 1)
	for start, want := range map[board.Cell]review.Verdict{3: review.NeedlessGuess, board.Nowhere: review.FairGuess, 6: review.FairGuess} {
		conditions := review.Conditions{Start: start}
		loss, _ := conditions.Loss(r.replay, solver.Budget{})
		moves := slices.Collect(conditions.Moves(r.replay, solver.Budget{}))
		if loss != moves[0] || loss.Verdict != want || want.IsMistake() && (loss.Better != start || loss.BetterRisk != 0) {
			t.Errorf("with the start at %d, got %+v and %+v", start, loss, moves)
		}
	}
}
