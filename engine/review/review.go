// Package review judges the moves of a recorded game by what was knowable when
// each was made: the open numbers and the mine total. A move that happened to
// work can be a mistake, and the move that lost can be the best there was.
//
// What has been proven stays proven, so most moves cost almost nothing, and the
// layouts are counted only for the rest. The same replay and budget always get
// the same review.
package review

import (
	"cmp"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/engine/solver"
)

// Move is a turn of a replay, judged.
type Move struct {
	replay.Turn
	Verdict Verdict
	// Fatal tells whether the move lost the game.
	Fatal bool
	// Risk is the chance that the move would open a mine. A chord's covers all
	// the cells that it opens. It is 0 if the move is Unjudged.
	Risk float64
	// Better is what a mistake should have opened: the nearest cell that was
	// provably safe, or else the best guess. It is [board.Nowhere] if the move
	// was no mistake, or opened nothing. BetterRisk is its chance of a mine.
	Better     board.Cell
	BetterRisk float64
	// Exact is false if the budget ran out, so that the risks are estimates and
	// a proof may have been missed.
	Exact bool
}

const (
	defaultSteps = 600_000_000
	// The fatal move matters most, so one part in three is kept for it.
	fatalParts = 3
	// Any other move may spend one part in sixteen of what is left, so that a
	// tangled position does not starve those after it.
	moveParts = 16
)

// Moves judges each of the replay's [replay.Replay.Turns]. The budget is for the
// whole game, and its default allows a few seconds.
func Moves(r *replay.Replay, budget solver.Budget) []Move {
	j := newJudge(r.Layout, budget)
	defer j.release()
	turns := r.Turns()
	moves := make([]Move, len(turns))
	for i, turn := range turns {
		moves[i] = j.assess(turn)
		j.play(turn.Move)
		if i > 0 && turn.Move.Action == engine.Mark && turn.Move == turns[i-1].Move {
			// A flag is the only way to a question mark.
			moves[i-1].Verdict, moves[i-1].Exact = Marking, true
		}
	}
	return moves
}

// Loss judges only the move that lost the game, as [Moves] would. It reports
// false if the game was not lost.
func Loss(r *replay.Replay, budget solver.Budget) (Move, bool) {
	j := newJudge(r.Layout, budget)
	defer j.release()
	for _, turn := range r.Turns() {
		if j.loses(turn.Move) {
			return j.assess(turn), true
		}
		j.play(turn.Move)
	}
	return Move{}, false
}

// Survival returns the chance of surviving every guess among the moves, a fatal
// one included.
func Survival(moves []Move) float64 {
	chance := 1.0
	for _, move := range moves {
		if move.Verdict.IsGuess() {
			chance *= 1 - move.Risk
		}
	}
	return chance
}

func divide(budget solver.Budget) (fatal, others int) {
	steps := cmp.Or(budget.Steps, defaultSteps)
	return steps / fatalParts, steps - steps/fatalParts
}
