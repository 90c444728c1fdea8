package play

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// CanUndo reports whether there is a move to take back. A win stands.
func (g *Game) CanUndo() bool {
	return len(g.moves) > 0 && !g.paused && g.Status() != engine.Won
}

// Undo takes back the player's last move, even a fatal one, with all that
// followed from it, and marks the game as assisted once a cell has been open.
// The clock does not go back.
func (g *Game) Undo(now time.Duration) Effects {
	if !g.CanUndo() {
		return Effects{}
	}
	last := g.turns[len(g.turns)-1]
	before, undone := g.rules, g.moves[last]
	g.moves, g.turns = g.moves[:last], g.turns[:len(g.turns)-1]
	g.rebuild(g.layoutAfterUndo())
	g.assisted = g.assisted || g.begun
	switch playing := g.Status() == engine.Playing; {
	case playing && !g.Running():
		g.clock.start(now)
	case !playing:
		g.clock.stop(now)
	}
	g.steps = append(g.steps, Step{Kind: UndoStep, Time: g.clock.mark(now)})

	effects := Effects{Outcome: Undone, Move: undone}
	for cell := range board.Cell(g.Size().Cells()) {
		if before.View(cell) != g.View(cell) {
			effects.Changed = append(effects.Changed, cell)
		}
	}
	return effects
}
