package play

import (
	"slices"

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
	layout, err := Lasting(start, func() (*engine.Layout, error) {
		return generator.Random(g.kind.Level, start, g.kind.FirstClick, g.random)
	})
	if err != nil {
		panic(err) // New checked the level, and Play the cell.
	}
	g.Deal(layout)
}

// A level may have no layout that outlasts its first click, so the deals are
// bounded, and on a large board by the cells that they take.
const (
	mostDeals      = 200
	mostCellsDealt = 500_000
)

// Lasting deals again while the first click would clear the board.
func Lasting(start board.Cell, deal func() (*engine.Layout, error)) (*engine.Layout, error) {
	layout, err := deal()
	if err != nil || layout.Level().Standard() { // The generator sees to those.
		return layout, err
	}
	for range min(mostDeals, mostCellsDealt/layout.Size().Cells()) {
		trial := engine.NewGame(layout)
		if trial.Apply(engine.Move{Action: engine.Open, At: start}); trial.Status() != engine.Won {
			break
		}
		next, err := deal()
		if err != nil {
			break
		}
		layout = next
	}
	return layout, nil
}

// WonAtOnce reports whether the first cell that was opened cleared the board.
func (g *Game) WonAtOnce() bool {
	return g.Status() == engine.Won && slices.IndexFunc(g.moves, func(move engine.Move) bool { return move.Action == engine.Open }) == len(g.moves)-1
}
