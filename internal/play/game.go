// Package play is one game in progress, for any front end: moves go in with
// their timestamps, and effects come out for the front end to carry out.
//
// It adds to the rules what a player expects around them: mines that are laid
// after the first click, a clock, pausing, and a list of steps from which the
// game can be rebuilt.
package play

import (
	"math/rand/v2"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// StepKind tells a move from the other things that a game remembers.
type StepKind uint8

// The kinds of step.
const (
	MoveStep StepKind = iota
	UndoStep
	// HelpStep is the first hint, or the first look at the odds.
	HelpStep
	// MissStep is a click that changed nothing.
	MissStep
	// PointStep is the pointer moving.
	PointStep
	// FollowStep is a move that Comforts made, as part of the player's last.
	FollowStep
)

// Step is something that happened in a game, and the game time at which it did.
type Step struct {
	Kind StepKind
	// X and Y are where the pointer is within the cell of a PointStep.
	X, Y uint8
	Move engine.Move
	Time time.Duration
}

func (s Step) isMove() bool { return s.Kind == MoveStep || s.Kind == FollowStep }

// Game is a game with its clock. Every "now" is read from one monotonic
// source, whose zero does not matter.
type Game struct {
	kind   Kind
	random *rand.Rand
	rules  *engine.Game
	dealt  bool
	start  board.Cell
	known  bool
	steps  []Step
	// moves is the steps that stand: all but the undos and what they took back.
	moves []engine.Move
	// turns is where each of the player's own stands among them.
	turns []int
	// unpunished is a no-guess board as it was dealt, while Strict has laid another.
	unpunished                *engine.Layout
	begun, assisted, lostOnce bool
	origin                    Origin
	// pointer is the latest PointStep without its time, and points their count.
	pointer Step
	points  int
	clock   clock
	paused  bool
}

// New starts a game whose mines are laid at the first click.
func New(kind Kind, random *rand.Rand) (*Game, error) {
	if err := kind.Level.Check(); err != nil {
		return nil, err
	}
	// Flags may be placed before the first click, so they need a board to stand on.
	empty, err := engine.NewLayout(kind.Level.Size, nil)
	if err != nil {
		return nil, err
	}
	return &Game{kind: kind.Dealt(), random: random, rules: engine.NewGame(empty), start: board.Nowhere}, nil
}

// OnLayout starts a game whose mines never move. Start is the cell to mark as
// the first click, or board.Nowhere.
func OnLayout(layout *engine.Layout, start board.Cell) *Game {
	return &Game{
		kind:  Kind{Level: layout.Level()},
		rules: engine.NewGame(layout),
		dealt: true,
		start: start,
		known: true,
	}
}

// Play makes a move. A paused or finished game ignores it, and so does one
// that awaits its layout.
func (g *Game) Play(move engine.Move, now time.Duration) Effects {
	if g.paused || !g.Size().Contains(move.At) || g.AwaitsLayout(move) {
		return Effects{}
	}
	if g.firstClick(move) {
		g.dealAtRandom(move.At)
	} else if g.dealt && g.kind.MovesMines() {
		g.judge(move)
	}
	return g.apply(MoveStep, move, now)
}

// apply makes a move on the mines as they lie.
func (g *Game) apply(kind StepKind, move engine.Move, now time.Duration) Effects {
	before, safeBefore := g.Status(), g.SafeLeft()
	changed := g.rules.Apply(move)
	if len(changed) == 0 {
		return Effects{}
	}
	if before == engine.Ready && g.Status() != engine.Ready {
		g.begun = true
		g.clock.start(now)
	}
	if g.Status().Over() {
		g.clock.stop(now)
	}
	if kind == MoveStep {
		g.turns = append(g.turns, len(g.moves))
	}
	g.moves = append(g.moves, move)
	g.lostOnce = g.lostOnce || g.Status() == engine.Lost
	g.steps = append(g.steps, Step{Kind: kind, Move: move, Time: g.clock.mark(now)})
	return g.effectsOf(move, changed, safeBefore-g.SafeLeft())
}

// rebuild plays the moves that stand on a layout.
func (g *Game) rebuild(layout *engine.Layout) {
	g.rules = engine.NewGame(layout)
	for _, move := range g.moves {
		g.rules.Apply(move)
	}
}

// Reveal is the move of a control that both opens and chords, such as a tap.
func (g *Game) Reveal(at board.Cell) engine.Move {
	if g.Size().Contains(at) && g.View(at).IsOpen() {
		return engine.Move{Action: engine.Chord, At: at}
	}
	return engine.Move{Action: engine.Open, At: at}
}

// Pause stops the clock of a game under way, and reports whether it did.
func (g *Game) Pause(now time.Duration) bool {
	if !g.Running() {
		return false
	}
	g.clock.stop(now)
	g.paused = true
	return true
}

// Resume restarts the clock of a paused game, and reports whether it did.
func (g *Game) Resume(now time.Duration) bool {
	if !g.paused {
		return false
	}
	g.clock.start(now)
	g.paused = false
	return true
}

// MarkKnown notes that the player could have seen where the mines are.
func (g *Game) MarkKnown() { g.known = true }

// Known reports whether the player could have seen where the mines are.
func (g *Game) Known() bool { return g.known }

// Ranked reports whether a win may set a record.
func (g *Game) Ranked() bool { return !g.known && !g.assisted && !g.WonAtOnce() }

// Assisted reports whether the player has had help.
func (g *Game) Assisted() bool { return g.assisted }

// CountsAsLoss reports whether a mine was hit, even if that was undone.
func (g *Game) CountsAsLoss() bool { return g.lostOnce }

// Kind is the size, the mine count and how the mines are laid.
func (g *Game) Kind() Kind { return g.kind }

// Size is the board's size.
func (g *Game) Size() board.Size { return g.kind.Level.Size }

// Start is the cell marked as the first click, until a cell is open.
func (g *Game) Start() board.Cell {
	if g.Status() != engine.Ready {
		return board.Nowhere
	}
	return g.start
}

// Status says whether the game has begun, and how it ended.
func (g *Game) Status() engine.Status { return g.rules.Status() }

// Paused reports whether the game waits for Resume.
func (g *Game) Paused() bool { return g.paused }

// Running reports whether the clock is going.
func (g *Game) Running() bool { return g.clock.running }

// Elapsed is the game time, in whole milliseconds.
func (g *Game) Elapsed(now time.Duration) time.Duration { return g.clock.read(now) }

// View is what the player sees in a cell.
func (g *Game) View(at board.Cell) engine.View { return g.rules.View(at) }

// MinesLeft is the mines less the flags.
func (g *Game) MinesLeft() int { return g.rules.MinesLeft() + g.unlaidMines() }

// SafeLeft counts the safe cells that are still to be opened.
func (g *Game) SafeLeft() int { return g.rules.SafeLeft() - g.unlaidMines() }

func (g *Game) unlaidMines() int {
	if g.dealt {
		return 0
	}
	return g.kind.Level.Mines
}

// CorrectFlags counts the mines that the player flagged. It would give mines
// away, so it is for a finished game only.
func (g *Game) CorrectFlags() int { return g.rules.CorrectFlags() }
