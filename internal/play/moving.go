package play

import (
	"cmp"

	"minesweeper/engine"
)

// judge spares or punishes a move that is about to be made, as the rules say.
func (g *Game) judge(move engine.Move) {
	before := g.rules.Layout()
	g.kind.Guesses().Prepare(g.rules, move, g.random)
	if g.rules.Layout() != before && g.kind.Rules() == NoGuessing {
		g.unpunished = before
	}
}

// layoutAfterUndo is the last layout, unless that has spoiled a no-guess board.
func (g *Game) layoutAfterUndo() *engine.Layout {
	layout := cmp.Or(g.unpunished, g.rules.Layout())
	g.unpunished = nil
	return layout
}
