package grid

import "minesweeper/internal/picture/pixel"

// WithEnds returns a grid that says what lies beyond each of its sides.
func WithEnds(view *pixel.View, g Grid) Grid {
	for range 2 {
		known, count := survey(view, g), float64(g.Rows.Count)
		room := [2]float64{g.Rows.Start, float64(view.Height) - g.Rows.at(count)}
		g.Rows.Ends = [2]End{known.end(0, -1, room[0]), known.end(count, 1, room[1])}
		// A board that scrolls under a bar at one end may do so unseen at the other.
		for end, found := range g.Rows.Ends {
			if found == Cut && room[end] > 2*g.Rows.Pitch {
				g.Rows.Ends[1-end] = Cut
			}
		}
		g, view = g.transposed(), view.Transposed()
	}
	return g
}

// end looks outwards from the top or bottom of the grid, where the picture has some room left.
func (s surveyed) end(side, outwards, room float64) End {
	// Blur and JPEG carry the dividers a little way out.
	near, visible := max(0.1, 1.8/s.Rows.Pitch), (room-0.5)/s.Rows.Pitch
	if visible < near || s.Columns.Count < 2 {
		return Flush
	}
	last := quantile(dividers(s.view, s.Grid, side-outwards*0.3, side-outwards*0.15), 0.25)
	// Nearer the side, fewer glyphs are in the way.
	for _, far := range [...]float64{min(visible, 0.3), min(visible, near+0.06)} {
		if surely, _ := s.ruled(side+outwards*near, side+outwards*far, max(1.5*faint, s.divider/2, last/6)); surely {
			return Cut
		}
	}
	if visible > 1 {
		return Closed
	}
	// Without lines, the board goes on if its colours do, right to the side of the picture.
	familiar, changes := 0, 0
	for column := range s.Columns.Count {
		x := float64(column) + 0.2
		inner, outer := s.colourAt(x, side+outwards*near), s.colourAt(x, side+outwards*min(visible, 0.9))
		if s.hasGround(inner, 10) && s.hasGround(outer, 10) {
			familiar++
		}
		if column > 0 && outer.Distance(s.colourAt(x-1, side+outwards*min(visible, 0.9))) > 2*plain {
			changes++
		}
	}
	switch {
	case familiar*4 < s.Columns.Count*3 || s.allRuled:
		return Closed
	case changes > 1:
		return Cut
	}
	return Flush
}
