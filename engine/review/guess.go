package review

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/internal/census"
	"minesweeper/engine/solver"
)

// The differences in risk for which no player is blamed.
const (
	negligible  = 0.001 // between counted risks
	withinError = 0.1   // between estimates
)

// weigh judges an opening move by its odds. A move that survived may have had a
// proof that estimates miss, so only a fatal one is judged by them.
func (j *judge) weigh(move *Move, targets []board.Cell) {
	counted := j.count()
	if !counted {
		if !move.Fatal {
			return
		}
		j.estimate()
	}
	risk, exact := j.risk(targets, counted)
	if risk == 0 {
		move.Verdict = Safe
		return
	}
	move.Risk, move.Exact = risk, exact
	if counted && risk < 1 && !j.startIsMarked() && j.excuses(move, targets) {
		return
	}
	better, betterRisk := j.alternative(move, counted)
	move.Verdict = classify(move, better != board.Nowhere, betterRisk)
	if move.Verdict.IsMistake() {
		move.Better, move.BetterRisk = better, betterRisk
	}
}

// excuses gives its verdict to a guess that no other move could have bettered, and
// reports whether this is one. A chord is judged as its cells would be.
func (j *judge) excuses(move *Move, targets []board.Cell) bool {
	guesses := slices.DeleteFunc(slices.Clone(targets), func(at board.Cell) bool { return j.state(at) == census.Safe })
	avoidable := slices.DeleteFunc(slices.Clone(guesses), j.isTossUp)
	move.TossUp = len(avoidable) == 0
	spared := j.Fair && !move.Fatal && (move.TossUp || j.nearestSafe(move.Move.At) == board.Nowhere)
	switch {
	case spared:
		move.Risk, move.Exact = 0, true
	case move.TossUp:
	default:
		if j.Fair && len(avoidable) < len(guesses) && j.count() {
			move.Risk, move.Exact = j.risk(avoidable, true)
		}
		return false
	}
	move.Verdict = FairGuess
	return true
}

func classify(move *Move, hasBetter bool, betterRisk float64) Verdict {
	switch {
	case move.Risk == 1 && move.Move.Action == engine.Chord:
		return WrongFlag
	case move.Risk == 1:
		return ProvableMine
	case !hasBetter:
		return FairGuess
	case betterRisk == 0:
		return NeedlessGuess
	}
	return WorseGuess
}

// alternative returns a cell that was clearly better to open, and its risk, or
// else [board.Nowhere].
func (j *judge) alternative(move *Move, counted bool) (board.Cell, float64) {
	if j.startIsMarked() {
		return j.Start, 0
	}
	if safe := j.nearestSafe(move.Move.At); safe != board.Nowhere {
		return safe, 0
	}
	safest, least := j.safest()
	switch {
	case !move.Exact && move.Risk > least+withinError:
		return safest, least
	case !move.Exact, !counted, move.Risk <= least+negligible:
		return board.Nowhere, 0
	}
	// The bot does not report its work, so it is paid all that it may spend.
	steps := j.allowance()
	j.steps -= steps
	best, err := bot.Best(j.game.Position(), solver.Budget{Steps: steps, Bytes: j.bytes})
	switch {
	case err != nil || !best.Exact:
		return safest, least
	case move.Risk <= best.Chance+negligible:
		return board.Nowhere, 0
	}
	return best.At, best.Chance
}

// startIsMarked reports whether the game is yet to begin, and has a safe start marked.
func (j *judge) startIsMarked() bool {
	layout := j.game.Layout()
	return j.game.Status() == engine.Ready && layout.Size().Contains(j.Start) && !layout.IsMine(j.Start)
}

// nearestSafe returns a covered cell that is proven safe, or [board.Nowhere]. One
// under a flag is the last resort.
func (j *judge) nearestSafe(to board.Cell) board.Cell {
	size := j.game.Layout().Size()
	toColumn, toRow := size.Locate(to)
	nearest, least := board.Nowhere, 0
	for at := range board.Cell(size.Cells()) {
		if j.state(at) != census.Safe || j.game.View(at).IsOpen() {
			continue
		}
		column, row := size.Locate(at)
		distance := (column-toColumn)*(column-toColumn) + (row-toRow)*(row-toRow)
		if j.game.View(at) == engine.Flagged {
			distance += 2 * board.MaxSide * board.MaxSide
		}
		if nearest == board.Nowhere || distance < least {
			nearest, least = at, distance
		}
	}
	return nearest
}
