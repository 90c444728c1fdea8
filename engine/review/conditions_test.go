package review_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/fair"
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

func TestTheReviewAgreesWithTheFairRules(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	level := engine.Level{Size: board.Size{Width: 7, Height: 2}, Mines: 4}
	seen := map[fair.Verdict]int{}
	for range 1000 {
		r, verdicts := begin(t, level, random), []fair.Verdict{fair.NoGuess}
		for !r.Status().Over() {
			move := engine.Move{Action: engine.Action(random.IntN(3)), At: board.Cell(random.IntN(level.Cells()))}
			layout, verdict := fair.Rules{Fair: true}.Judge(r.Game, move, random)
			if err := r.MoveMines(layout); err != nil {
				t.Fatal(err)
			}
			events := len(r.replay.Events)
			if r.play(move.Action, move.At); len(r.replay.Events) > events {
				verdicts = append(verdicts, verdict)
			}
		}
		r.replay.Layout = r.Layout()
		for i, move := range slices.Collect(review.Conditions{Start: board.Nowhere, Fair: true}.Moves(r.replay, solver.Budget{})) {
			forced, needless := move.Verdict == review.FairGuess && move.Risk == 0, move.Verdict == review.NeedlessGuess && move.Risk > 0
			if seen[verdicts[i]]++; forced != (verdicts[i] == fair.Forced) || needless != (verdicts[i] == fair.Needless) || move.Verdict.IsGuess() != (forced || needless) {
				t.Fatalf("the rules judged %v, and the review %+v", verdicts[i], move)
			}
		}
	}
	if seen[fair.Forced] < 100 || seen[fair.Needless] < 100 {
		t.Errorf("the games show only %v", seen)
	}
}
