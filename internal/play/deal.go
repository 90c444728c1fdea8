package play

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

func (g *Game) firstClick(move engine.Move) bool {
	return !g.dealt && move.Action == engine.Open && g.Size().Contains(move.At) && g.View(move.At) != engine.Flagged
}

// AwaitsLayout reports whether a move is the first click of a no-guess game.
// The search for such a board can be long, so the front end runs it in its own
// way, calls Deal, and plays the move again.
func (g *Game) AwaitsLayout(move engine.Move) bool {
	return g.kind.Logic != generator.Luck && g.firstClick(move)
}

// Deal lays the mines, under any flags that were placed in advance.
func (g *Game) Deal(layout *engine.Layout) {
	g.dealt = true
	g.rebuild(layout)
}

// Dealt reports whether the mines are laid.
func (g *Game) Dealt() bool { return g.dealt }

func (g *Game) dealAtRandom(start board.Cell) {
	layout, err := generator.Random(g.kind.Level, start, g.kind.FirstClick, g.random)
	if err != nil {
		panic(err) // New checked the level, and Play the cell.
	}
	g.Deal(layout)
}
