package review

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/internal/census"
	"minesweeper/engine/replay"
	"minesweeper/engine/solver"
)

// The differences in risk for which no player is blamed.
const (
	negligible  = 0.001 // between counted risks
	withinError = 0.1   // between estimates
)

// A judge follows a game. It looks at the layout only to learn what comes of a
// move, and to skip proofs that cannot exist.
type judge struct {
	*knowledge
	game       *engine.Game
	bytes      int
	fatalSteps int
}

func newJudge(layout *engine.Layout, budget solver.Budget) *judge {
	game := engine.NewGame(layout)
	fatal, others := divide(budget)
	return &judge{newKnowledge(game.Position(), others, budget.Bytes), game, budget.Bytes, fatal}
}

func (j *judge) play(move engine.Move) {
	for _, at := range j.game.Apply(move) {
		if view := j.game.View(at); view.IsOpen() {
			j.reveal(at, int(view))
		}
	}
}

// targets returns the cells that a move opens, before any flood.
func (j *judge) targets(move engine.Move) (cells []board.Cell) {
	switch move.Action {
	case engine.Open:
		cells = append(cells, move.At)
	case engine.Chord:
		for at := range j.game.Layout().Size().Neighbours(move.At) {
			if view := j.game.View(at); !view.IsOpen() && view != engine.Flagged {
				cells = append(cells, at)
			}
		}
	}
	return cells
}

func (j *judge) loses(move engine.Move) bool {
	return slices.ContainsFunc(j.targets(move), j.game.Layout().IsMine)
}

// assess judges a turn that is about to be played.
func (j *judge) assess(turn replay.Turn) Move {
	move := Move{Turn: turn, Fatal: j.loses(turn.Move), Better: board.Nowhere, Exact: true}
	switch targets := j.targets(turn.Move); {
	case len(targets) == 0:
		move.Verdict = j.assessMark(turn.Move.At)
	case move.Fatal:
		j.grant(j.fatalSteps)
		j.weigh(&move, targets)
	case j.game.Status() == engine.Ready:
		move.Verdict = FirstClick
	case j.plainlySafe(targets...):
		move.Verdict = Safe
	case j.affordsCount():
		j.weigh(&move, targets)
	}
	move.Exact = move.Exact && move.Verdict != Unjudged
	return move
}

func (j *judge) assessMark(at board.Cell) Verdict {
	switch {
	case j.game.View(at) != engine.Covered || j.game.Layout().IsMine(at):
		return Marking
	case j.plainlySafe(at):
		return WrongFlag
	case !j.affordsCount() || !j.count():
		return Unjudged
	case j.chances[at] == 0:
		return WrongFlag
	}
	return Marking
}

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
	better, betterRisk := j.alternative(move, counted)
	move.Verdict = classify(move, better != board.Nowhere, betterRisk)
	if move.Verdict.IsMistake() {
		move.Better, move.BetterRisk = better, betterRisk
	}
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
