package play

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Assist marks the game as assisted, and reports whether that added a step.
// Before the mines are laid and after the end, help gives nothing away.
func (g *Game) Assist(now time.Duration) bool {
	if g.assisted || !g.dealt || g.Status().Over() {
		return false
	}
	g.assisted = true
	g.steps = append(g.steps, Step{Kind: HelpStep, Time: g.clock.mark(now)})
	return true
}

// Position is what the player knows for certain.
func (g *Game) Position() *board.Position {
	if g.dealt {
		return g.rules.Position()
	}
	numbers := make([]int8, g.Size().Cells())
	for cell := range numbers {
		numbers[cell] = board.Covered
	}
	position, err := board.NewPosition(g.Size(), g.kind.Level.Mines, numbers)
	if err != nil {
		panic(err) // New checked the level.
	}
	return position
}

// Flags lists the player's flags.
func (g *Game) Flags() []board.Cell {
	var flags []board.Cell
	for cell := range board.Cell(g.Size().Cells()) {
		if view := g.View(cell); view == engine.Flagged || view == engine.WrongFlag {
			flags = append(flags, cell)
		}
	}
	return flags
}

// LastMove is where the player last played, or board.Nowhere.
func (g *Game) LastMove() board.Cell {
	if len(g.moves) == 0 {
		return board.Nowhere
	}
	return g.moves[g.turns[len(g.turns)-1]].At
}

// Begun reports whether a cell was ever opened, even if that was undone.
func (g *Game) Begun() bool { return g.begun }

// Untouched reports whether the board is a fresh one, with nothing to lose.
func (g *Game) Untouched() bool { return !g.dealt && len(g.steps) == 0 }
