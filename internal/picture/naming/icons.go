package naming

import "minesweeper/internal/picture/cell"

// tellIconsFromDigits looks again at each glyph: a flag can be much like a 1
// or a 4, but it stands on a cover, and the numbers around it need it.
func tellIconsFromDigits(b *board, looks []*look) {
	for _, l := range looks {
		known := tiles{board: b}
		for i, name := range b.names {
			switch name {
			case Covered:
				known.covers = append(known.covers, i)
			case Empty:
				known.floors = append(known.floors, i)
			}
		}
		known.covers, known.floors = some(known.covers), some(known.floors)
		for _, other := range looks {
			if other != l && other.name.IsDigit() && other.digitLead() > 0.05 {
				known.floors = append(known.floors, other.cells[0], other.cells[len(other.cells)-1])
			}
		}
		lead := l.digitLead()
		if len(known.covers) > 0 && len(known.floors) > 0 {
			// Mines are shown on open ground, so only a cover tells much.
			lead += 0.3 * min(known.meanOpenness(l.cells)-0.45, 0.1)
		}
		b.rename(l, l.icon())
		asIcon := b.breachesAround(l)
		b.rename(l, l.digit())
		asDigit := b.breachesAround(l)
		lead += 0.06 * max(min(float32(asIcon-asDigit)/float32(len(l.cells)), 2), -2)
		if lead < 0 {
			b.rename(l, l.icon())
		}
		l.doubtful = l.doubtful || max(lead, -lead) < 0.03
	}
}

// breachesAround counts the broken rules beside the cells of a look.
func (b *board) breachesAround(l *look) (count int) {
	for _, i := range l.cells {
		for _, n := range b.neighbours[i] {
			if b.breaksRule(n) && b.names[n] != l.digit() || b.names[n] == Empty && !isOpen(b.names[i]) {
				count++
			}
		}
	}
	return count
}

// nameIcons tells flags from what else a covered cell can show. The looks come
// commonest first, so the first flag and the first mine are the usual ones.
func nameIcons(b *board, looks []*look) {
	usual, over := map[Name]*look{}, b.showsAllMines()
	for _, l := range looks {
		if l.name.IsDigit() {
			continue
		}
		name, lead := l.name, l.match[l.name]-l.match[cell.Flag]
		flag, mine := usual[cell.Flag], usual[cell.Mine]
		switch {
		case l.match[name] < legible, name == cell.Cross, flag != nil && unlikeness(l.first, flag.first) < 1.8:
			name = cell.Flag
		case mine != nil && unlikeness(l.first, mine.first) < 1.8 && sameHue(l, mine):
			name = cell.Mine
		case name == cell.Mine && !over && lead < 0.06:
			name = cell.Flag
		case name == cell.Mine && mine != nil && l.first.Ground.Distance(mine.first.Ground) < 30 && !sameHue(l, mine):
			// A lost game shows a wrong flag as a mine that is crossed out.
			name, l.doubtful = cell.Flag, true
		case name != cell.Flag && lead < 0.02:
			l.doubtful = true
		}
		b.rename(l, name)
		if first := usual[name]; first == nil {
			usual[name] = l
		} else if l.shape.Likeness(&first.shape) < 0.9 {
			l.doubtful = true
		}
	}
}

// doubtSpareMines marks each shown mine that is one too many for all the
// numbers beside it. It is rather a wrong flag, whose cross was not made out.
func doubtSpareMines(b *board) {
	for i, name := range b.names {
		if name != cell.Mine {
			continue
		}
		numbers, exceeded := 0, 0
		for _, n := range b.neighbours[i] {
			if b.names[n].IsDigit() {
				if numbers++; b.iconsAround(n) > int(b.names[n]) {
					exceeded++
				}
			}
		}
		b.doubtful[i] = b.doubtful[i] || numbers > 0 && exceeded == numbers
	}
}

// iconsAround counts the flags and mines beside a cell.
func (b *board) iconsAround(i int) (count int) {
	for _, n := range b.neighbours[i] {
		if b.names[n] == cell.Flag || b.names[n] == cell.Mine {
			count++
		}
	}
	return count
}

// sameHue compares inks, but not in brightness, which varies with how sharp a glyph is.
func sameHue(a, b *look) bool {
	ink := a.first.Glyph.Ink
	ink[0] = b.first.Glyph.Ink[0]
	return ink.Distance(b.first.Glyph.Ink) < 10
}

// showsAllMines says whether the numbers have an icon for each of their mines, as when a game is over.
func (b *board) showsAllMines() bool {
	numbers, short := 0, 0
	for i, name := range b.names {
		if !name.IsDigit() {
			continue
		}
		if numbers++; b.unseen[i]+b.iconsAround(i) < int(name) {
			short++
		}
	}
	return short*20 <= numbers
}
