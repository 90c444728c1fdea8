package census

import "minesweeper/engine/board"

// A Group is the undecided cells that touch the same numbers. They are
// interchangeable, so only how many of them are mines matters.
type Group struct {
	Cells  int
	Chance float64    // of a mine on each
	cell   board.Cell // one of them
}

// A clue is an open number with undecided neighbours.
type clue struct {
	cell       board.Cell
	need, room int8 // mines among, and number of, those neighbours
}

type grouping struct {
	live       []clue
	components []int   // where each run of connected groups ends
	index      []int32 // by cell: its place in live or Groups, or else unseen
	seen       []board.Cell
}

const unseen = -1

// gather finds the groups, breadth first, so that those of one connected
// component come together, and roughly in order along the frontier.
func (c *Census) gather() {
	c.forget()
	c.Free = c.Undecided
	for _, cell := range c.clues {
		if c.Sites[cell].Loose == 0 || c.index[cell] != unseen {
			continue
		}
		next := len(c.live)
		for c.addClue(cell); next < len(c.live); next++ {
			c.gatherAround(c.live[next].cell)
		}
		c.components = append(c.components, len(c.Groups))
	}
}

func (c *Census) forget() {
	if len(c.index) != len(c.Sites) {
		c.index, c.seen = make([]int32, len(c.Sites)), c.seen[:0]
		for cell := range c.index {
			c.index[cell] = unseen
		}
	}
	for _, cell := range c.seen {
		c.index[cell] = unseen
	}
	c.seen, c.live, c.Groups, c.components = c.seen[:0], c.live[:0], c.Groups[:0], c.components[:0]
}

func (c *Census) note(cell board.Cell, index int) {
	c.index[cell] = int32(index)
	c.seen = append(c.seen, cell)
}

func (c *Census) addClue(cell board.Cell) {
	site := c.Sites[cell]
	c.note(cell, len(c.live))
	c.live = append(c.live, clue{cell, int8(site.need()), int8(site.Loose.Len())})
}

// gatherAround groups a number's neighbours that have no group yet. The cells of
// a group all touch this number, so they are all met here. Each is known by a
// picture of its own numbers, in a grid 8 wide that has this one at 2,2.
func (c *Census) gatherAround(centre board.Cell) {
	corners := [8]uint{0, 1, 2, 8, 10, 16, 17, 18}
	var pictures [8]uint64
	first := len(c.Groups)
	for d := c.Sites[centre].Loose; d != 0; d = d.Rest() {
		cell := c.First(centre, d)
		if c.index[cell] != unseen {
			continue
		}
		open := uint64(c.Sites[cell].open)
		picture := (open&7 | open&8<<5 | open&16<<6 | open>>5<<16) << corners[d.first()]
		group := first
		for group < len(c.Groups) && pictures[group-first] != picture {
			group++
		}
		if group == len(c.Groups) {
			pictures[group-first] = picture
			c.addGroup(cell)
		}
		c.Groups[group].Cells++
		c.Free--
		c.note(cell, group)
	}
}

func (c *Census) addGroup(cell board.Cell) {
	c.Groups = append(c.Groups, Group{cell: cell})
	for d := c.Sites[cell].open; d != 0; d = d.Rest() {
		if number := c.First(cell, d); c.index[number] == unseen {
			c.addClue(number)
		}
	}
}
