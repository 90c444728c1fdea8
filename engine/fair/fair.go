// Package fair has the rules under which luck does not decide a game. A guess that
// was forced can be spared, and one that was needless punished, by laying the mines
// again where the player cannot see.
//
// A move is judged by the open numbers and the mine total alone, when it is made.
// Nothing is worked out or kept between moves, so nothing can tell a player
// beforehand whether a guess would be forced.
package fair

import (
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Rules say what becomes of a guess. The zero value is the classic game, in which
// every guess takes its chance.
type Rules struct {
	Fair   bool // a forced guess is always safe
	Strict bool // a needless guess is always a mine
}

// Verdict is what kind of move was made, whatever came of it.
type Verdict uint8

// The verdicts.
const (
	// NoGuess opens nothing, begins the game, or is provably safe or provably fatal.
	NoGuess Verdict = iota
	// Forced is a guess made when no cell is provably safe, or in a 50/50 that nothing
	// could ever resolve.
	Forced
	// Needless is any other guess.
	Needless
	// Unjudged is past the budget. It has the benefit of the doubt: it is spared as a
	// forced guess would be, and never punished.
	Unjudged
)

// Judge judges a move that is about to be played, and returns the layout on which to
// play it, for [engine.Game.MoveMines]. That is the game's own if it gives the outcome
// that the rules call for. If not, it is drawn uniformly from all the layouts that do,
// and that fit the open numbers and the mine total. Past the budget, only mines near
// the move are drawn again.
//
// A chord is judged as its cells would be, each in the position before it. It is
// needless if any of them is, and provably fatal if they cannot all be safe.
func (r Rules) Judge(game *engine.Game, move engine.Move, random *rand.Rand) (*engine.Layout, Verdict) {
	return r.judgeWithin(judgementSteps, game, move, random)
}

func (r Rules) judgeWithin(steps int, game *engine.Game, move engine.Move, random *rand.Rand) (*engine.Layout, Verdict) {
	cells := targets(game, move)
	if len(cells) == 0 {
		return game.Layout(), NoGuess
	}
	t := newTrial(game, steps, random)
	defer t.Release()
	verdict := t.judge(cells)
	if !r.Fair {
		t.forced = nil
	}
	if !r.Strict {
		t.needless = nil
	}
	layout := t.sentence(verdict != Unjudged)
	if game.Status() == engine.Ready {
		verdict = NoGuess
	}
	return layout, verdict
}

// targets returns the cells that a move opens, before any flood.
func targets(game *engine.Game, move engine.Move) (cells []board.Cell) {
	size, view := game.Layout().Size(), game.View(move.At)
	switch {
	case game.Status().Over() || !size.Contains(move.At):
	case move.Action == engine.Open && !view.IsOpen() && view != engine.Flagged:
		return []board.Cell{move.At}
	case move.Action == engine.Chord && view.IsOpen():
		flags := 0
		for neighbour := range size.Neighbours(move.At) {
			if view := game.View(neighbour); view == engine.Flagged {
				flags++
			} else if !view.IsOpen() {
				cells = append(cells, neighbour)
			}
		}
		if flags == int(view) {
			return cells
		}
	}
	return nil
}
