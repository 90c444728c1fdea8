package drill

import (
	"math/rand/v2"
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/solver"
	"minesweeper/internal/course"
	"minesweeper/internal/course/topic"
)

const (
	longestSide = 9
	// longestSupposition is in steps. A longer one is a puzzle, and no drill.
	longestSupposition = 5
	// clearMargin is how much riskier than the best guess any other must be, since
	// nobody can tell 19% from 21% at the board.
	clearMargin = 0.08
)

// deal plays one game as a person would, always by the simplest idea that works, and
// stops where that idea is the one wanted. Most games never get there.
func deal(want topic.Topic, size board.Size, random *rand.Rand) (course.Board, bool) {
	game := begin(want, size, random)
	for game.Status() == engine.Playing {
		position := game.Position()
		way, found := topic.AtSight(position)
		if !found && !want.Before(topic.Suppose) {
			way = topic.Simplest(position)
		}
		if way.Topic == want && worthAsking(position, way) {
			var flags []board.Cell
			// Some people play without flags, and the patterns look different so.
			if !want.Before(topic.Subtract) || random.IntN(3) > 0 {
				flags = topic.PlainMines(position)
			}
			return course.Capture(game, flags), true
		}
		if len(way.Safe) == 0 {
			break
		}
		for _, at := range way.Safe {
			game.Apply(engine.Move{Action: engine.Open, At: at})
		}
	}
	return course.Board{}, false
}

// begin lays mines about as densely as on Expert, and makes a first click that opens an area.
func begin(want topic.Topic, size board.Size, random *rand.Rand) *engine.Game {
	start := board.Cell(random.IntN(size.Cells()))
	decided := make([]bool, size.Cells())
	var mines []board.Cell
	// Left to chance, these two would take hundreds of games: so a piece of wall is laid for them.
	if wall := map[topic.Topic]string{topic.OneTwoOne: ".*.*.", topic.OneTwoTwoOne: "..**.."}[want]; wall != "" {
		column, row := 1+random.IntN(size.Width-len(wall)+1), 2+random.IntN(size.Height-3)
		for i, letter := range wall {
			if letter == '*' {
				mines = append(mines, size.At(column+i, row))
			}
			for down := range 3 {
				decided[size.At(column+i, row+down)] = true
			}
		}
		start = size.At(column+2, row+2)
	}
	decided[start] = true
	for at := range size.Neighbours(start) {
		decided[at] = true
	}
	total := size.Cells() * (17 + random.IntN(6)) / 100
	for _, at := range random.Perm(size.Cells()) {
		if !decided[at] && len(mines) < total {
			mines = append(mines, board.Cell(at))
		}
	}
	layout, _ := engine.NewLayout(size, mines) // They are distinct, and on the board.
	game := engine.NewGame(layout)
	game.Apply(engine.Move{Action: engine.Open, At: start})
	return game
}

// worthAsking turns down a position that is barely begun, or that a blind click would likely solve.
func worthAsking(position *board.Position, way topic.Way) bool {
	odds, err := solver.Analyse(position, solver.Budget{})
	if err != nil || !odds.Exact() {
		return false
	}
	right := course.Safest(position, odds)
	least := odds.Chance(right[0])
	covered, rivals := 0, 0
	for at := range board.Cell(position.Size().Cells()) {
		if position.Number(at) == board.Covered {
			covered++
			if odds.Chance(at) < least+clearMargin {
				rivals++
			}
		}
	}
	if covered > position.Size().Cells()*3/4 || 2*len(right) > covered-len(topic.PlainMines(position)) {
		return false
	}
	if way.Topic == topic.Guess {
		// The hint must agree, and it looks further ahead than the risk.
		if rivals > len(right) {
			return false
		}
		best, err := bot.Best(position, solver.Budget{Steps: 1 << 20})
		return err == nil && slices.Contains(right, best.At)
	}
	return !slices.ContainsFunc(way.Proofs, tooDeep)
}

func tooDeep(proof *solver.Proof) bool {
	nested := func(step *solver.Proof) bool { return step.Rule == solver.Supposition }
	return proof.Rule == solver.Enumeration || len(proof.Steps) > longestSupposition || slices.ContainsFunc(proof.Steps, nested)
}
