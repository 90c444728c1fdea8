package generator

import (
	"math/bits"
	"slices"
)

const (
	// A move is tried this often. Its drift's slack doubles as the tries fail.
	moveTries        = 200
	triesPerDoubling = 16

	// A layout is beyond mending after this many passes. A large one has more
	// pockets, and each may take a pass.
	leastPasses  = 200
	cellsPerPass = 50
)

// dealMended deals layouts and mends them, until one passes or the budget is spent.
//
// On a very dense board the safe cells can only be reached if they lie together.
// So each layout that is beyond mending makes the next lean further that way: it
// starts with a drift that only moving mines outward and together pays off.
func (d *dealer) dealMended() bool {
	for lean := 0; d.budget.err == nil; {
		d.shuffle()
		d.drift = drift{outward: -lean, contacts: -lean}
		if !d.mend(leastPasses + d.level.Cells()/cellsPerPass) {
			lean = (lean + 1 + d.mines/8) % (4 * d.mines)
		} else if d.suits() {
			return true
		}
	}
	return false
}

// mend moves mines until logic clears the board from the start with none moved.
func (d *dealer) mend(passes int) bool {
	for range passes {
		d.resume()
		if d.clears() {
			return true
		}
		d.pool = append(d.pool[:0], d.deck...)
		for d.safeLeft > 0 && d.nudge() {
			d.sweep(d.limit)
		}
		if d.safeLeft > 0 {
			d.breach()
		}
		if !d.gather() {
			break
		}
	}
	return false
}

// nudge looks for a move between two unknown spots, one of them on the frontier,
// that lets the sweep go on.
//
// Such a move spoils no one- or two-number step already taken. One number settles
// all of its neighbours. Two leave only their overlap unknown, and a change there
// alters both alike, while the step rests on their difference. So the sweep need
// not begin again, and one pass mends a board of any size.
func (d *dealer) nudge() bool {
	for try := 0; try < moveTries && d.budget.spend(8); try++ {
		clue, found := d.draw(&d.frontier, (*square).isClue)
		if !found {
			break
		}
		near := d.anyOf(clue, d.squares[clue].unknown)
		far := d.unknownUnlike(near)
		if next, ok := d.consider(near, far, try); ok && d.unsticks(near, far) {
			d.drift = next
			return true
		}
	}
	return false
}

// unsticks moves a mine between two unknown spots, and back if that proves nothing.
func (d *dealer) unsticks(near, far spot) bool {
	unknown := d.unknownLeft()
	for _, at := range [...]spot{near, far} {
		d.toggle(at)
		for _, n := range &d.around {
			if d.squares[at+n.offset].isClue() {
				d.put(&d.forOne, awaitsOne, at+n.offset)
			}
		}
	}
	d.sweep(min(d.limit, Patterns))
	if d.unknownLeft() < unknown {
		return true
	}
	d.toggle(near)
	d.toggle(far)
	return false
}

// breach changes a known spot next to the unknown ones. It is for what no nudge
// can reach, such as a pocket walled in by mines or the last pair of a 50/50.
// It may spoil any step, so the sweep must begin again.
func (d *dealer) breach() {
	for try := 0; try < moveTries && d.budget.spend(4); try++ {
		stuck := d.anyUnknown()
		near := d.anyOf(stuck, d.blank[stuck].unknown)
		far := d.deck[d.random.IntN(len(d.deck))]
		if !d.squares[near].is(known) || slices.Contains(d.spared, near) {
			continue
		}
		if next, ok := d.consider(near, far, try); ok {
			d.drift = next
			d.toggle(near)
			d.toggle(far)
			return
		}
	}
}

// consider reports whether a mine may move between two spots, and the drift if it does.
func (d *dealer) consider(near, far spot, try int) (drift, bool) {
	if a, b := &d.squares[near], &d.squares[far]; a.is(mined) == b.is(mined) || a.is(pinned) || b.is(pinned) {
		return d.drift, false
	}
	next := d.drift.after(&d.field, near, far)
	return next, d.drift.allows(next, 1<<(try/triesPerDoubling))
}

// gather brings the mines to the front of the deck, wherever they have moved.
func (d *dealer) gather() bool {
	mines := 0
	for i, at := range d.deck {
		if d.squares[at].is(mined) {
			d.deck[i], d.deck[mines] = d.deck[mines], at
			mines++
		}
	}
	return d.budget.spend(1 + len(d.deck)/4)
}

// unknownUnlike draws an unknown spot that is a mine if other is safe, and safe if
// it is a mine. It returns other if there is none.
func (d *dealer) unknownUnlike(other spot) spot {
	mine := !d.squares[other].is(mined)
	for (d.minesLeft > 0 || !mine) && d.budget.spend(1) {
		if at := d.anyUnknown(); d.squares[at].is(mined) == mine {
			return at
		}
	}
	return other
}

// anyUnknown needs a board that is not clear.
func (d *dealer) anyUnknown() spot {
	at, _ := d.draw(&d.pool, func(q *square) bool { return !q.is(known) })
	return at
}

// draw picks a live spot at random, and drops the dead ones that it meets.
func (d *dealer) draw(from *[]spot, live func(*square) bool) (spot, bool) {
	for spots := *from; len(spots) > 0; spots = *from {
		i := d.random.IntN(len(spots))
		if live(&d.squares[spots[i]]) {
			return spots[i], true
		}
		d.budget.spend(1)
		spots[i] = spots[len(spots)-1]
		*from = spots[:len(spots)-1]
	}
	return 0, false
}

func (d *dealer) anyOf(centre spot, p patch) spot {
	for range d.random.IntN(bits.OnesCount32(p)) {
		p &= p - 1
	}
	return d.first(centre, p)
}
