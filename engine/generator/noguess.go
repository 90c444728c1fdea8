package generator

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

var (
	// ErrNotFound means that no such board exists, or that the budget did not reach to one.
	ErrNotFound = errors.New("no board that needs no guess was found")
	// ErrCancelled means that the caller stopped the search.
	ErrCancelled = errors.New("the search for a board was cancelled")
)

const (
	// The budget of a search is a few seconds' work. A tiny board has few layouts
	// to try, and gets less.
	searchSteps       = 120_000_000
	stepsPerCellCubed = 500

	// Fresh deals get a trial, and one more for each near miss, up to a limit.
	trialSteps = 100_000
	freshSteps = 5_000_000
	nearMiss   = 8 // safe cells left
)

// NoGuess deals a layout that logic alone clears from start. Its [Grade] is
// exactly logic, unless that is [Any]. The start is an opening if the mines leave
// room for one, and a standard level is never won by its first click.
//
// Layouts are dealt afresh for as long as that promises to be quick, which favours
// none of those that pass. After that, mines are moved where logic sticks.
//
// The search has a budget of a few seconds' work, after which the error is
// [ErrNotFound]. It is counted in steps, so random alone decides the result.
// Unless carryOn is nil, it is called several times a millisecond with the share
// of the budget that is spent, and if it returns false the error is [ErrCancelled].
func NoGuess(level engine.Level, start board.Cell, logic Logic, random *rand.Rand, carryOn func(done float64) bool) (*engine.Layout, error) {
	if err := checkDeal(level, start); err != nil {
		return nil, err
	}
	if logic < Any || logic > Deep {
		return nil, fmt.Errorf("%q is not a no-guess grade", logic)
	}
	d := newDealer(level, start, logic, random, &budget{limit: searchLimit(level), carryOn: carryOn})
	found := d.dealFresh() || d.dealMended()
	if d.budget.err != nil || !found {
		return nil, d.budget.err
	}
	return d.layout(d.deck[:d.mines])
}

func searchLimit(level engine.Level) int {
	cells := min(level.Cells(), 100)
	return min(searchSteps, stepsPerCellCubed*cells*cells*cells)
}

// A dealer searches for one layout.
type dealer struct {
	*sweeper
	level  engine.Level
	logic  Logic // as asked for
	limit  Logic // the hardest step to take
	random *rand.Rand
	deck   []spot // where a mine may be; the mines come first

	pool []spot // the spots of the deck that are unknown, among some that were
	debt int    // mines moved off the frontier, less those moved onto it
}

func newDealer(level engine.Level, start board.Cell, logic Logic, random *rand.Rand, b *budget) *dealer {
	d := &dealer{sweeper: newSweeper(level, start, b), level: level, logic: logic, limit: logic, random: random}
	if logic == Any {
		d.limit = Patterns
	}
	d.deck = d.spotsOf(candidates(level, start, Opening))
	return d
}

// dealFresh deals until a layout passes, and gives up when that looks slow. Whether
// it goes on depends only on layouts that failed, so it favours none that passes.
func (d *dealer) dealFresh() bool {
	allowed := trialSteps
	if d.level.Standard() {
		allowed = freshSteps
	}
	for d.budget.spent < min(allowed, freshSteps, d.budget.limit/2) && d.budget.err == nil {
		d.begin(sample(d.deck, d.mines, d.random))
		if d.sweep(d.limit) && d.suits() {
			return true
		}
		if d.safeLeft <= nearMiss {
			allowed += trialSteps
		}
	}
	return false
}

// suits reports whether a layout that was just cleared from the start is hard enough.
func (d *dealer) suits() bool {
	if d.logic != Any && d.hardest != d.logic {
		return false
	}
	if d.hardest > Basic || !d.level.Standard() {
		return true
	}
	layout, err := d.layout(d.deck[:d.mines])
	return err == nil && !wonAtOnce(layout, d.cellOf(d.start))
}
