package generator

import "math/bits"

var patience, rounds, picky = 60, 200, 30

// dealMended deals layouts and mends them, until one passes or the budget is spent.
func (d *dealer) dealMended() bool {
	for d.budget.err == nil {
		sample(d.deck, d.mines, d.random)
		if d.mend() && d.suits() {
			return true
		}
	}
	return false
}

// mend moves mines until a sweep from the start clears the board with no help.
func (d *dealer) mend() bool {
	for range rounds {
		d.begin(d.deck[:d.mines])
		if d.sweep(d.limit) {
			return true
		}
		if d.budget.err != nil {
			break
		}
		d.pool = append(d.pool[:0], d.deck...)
		for d.nudge() && !d.sweep(d.limit) {
		}
		if d.safeLeft > 0 {
			d.breach()
		}
		d.gather()
	}
	return false
}

func (d *dealer) nudge() bool {
	for try := 0; try < patience && d.budget.spend(8); try++ {
		clue, ok := d.draw(&d.frontier, (*square).isClue)
		if !ok {
			return false
		}
		near := d.anyOf(clue, d.squares[clue].unknown)
		lifts := d.squares[near].is(mined)
		if try < picky && d.debt != 0 && lifts == (d.debt > 0) {
			continue
		}
		far, ok := d.drawUnknown(!lifts)
		if !ok {
			return false
		}
		before := d.safeLeft + d.minesLeft
		d.swap(near, far)
		d.sweep(min(d.limit, Patterns))
		if d.safeLeft+d.minesLeft < before {
			if lifts {
				d.debt++
			} else {
				d.debt--
			}
			return true
		}
		d.toggle(near)
		d.toggle(far)
	}
	return false
}

func (d *dealer) swap(a, b spot) {
	for _, at := range [...]spot{a, b} {
		d.toggle(at)
		for _, n := range &d.around {
			if d.squares[at+n.offset].isClue() {
				d.put(&d.forOne, awaitsOne, at+n.offset)
			}
		}
	}
}

func (d *dealer) breach() {
	for d.budget.spend(2) {
		stuck, _ := d.draw(&d.pool, func(q *square) bool { return !q.is(known) })
		near := d.anyOf(stuck, d.blank[stuck].unknown)
		if !d.squares[near].is(known) || d.squares[stuck].is(mined) == d.squares[near].is(mined) || d.spared(near) {
			if d.random.IntN(1000) > 0 {
				continue
			}
			return
		}
		d.toggle(stuck)
		d.toggle(near)
		return
	}
}

func (d *dealer) spared(at spot) bool {
	if at == d.start {
		return true
	}
	for _, n := range &d.around {
		if at == d.start+n.offset {
			return len(d.deck) < d.size.Cells()-1
		}
	}
	return false
}

func (d *dealer) gather() {
	mines := 0
	for i, at := range d.deck {
		if d.squares[at].is(mined) {
			d.deck[i], d.deck[mines] = d.deck[mines], at
			mines++
		}
	}
	d.budget.spend(len(d.deck) / 8)
}

func (d *dealer) drawUnknown(mine bool) (spot, bool) {
	for d.minesLeft > 0 && d.budget.spend(1) {
		at, _ := d.draw(&d.pool, func(q *square) bool { return !q.is(known) })
		if d.squares[at].is(mined) == mine {
			return at, true
		}
	}
	return 0, false
}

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
