package cell

import "minesweeper/internal/picture/pixel"

const (
	margin   = 3  // of a patch, where no glyph is looked for
	core     = 9  // a glyph reaches at least this far in from every side
	faintest = 9  // the least contrast of a glyph, in levels of grey
	smallest = 10 // the fewest samples in a glyph
)

// A Glyph is what is drawn on a cell.
type Glyph struct {
	Shape    Shape
	Ink      pixel.Colour
	Contrast float32
	Placement
}

// A Placement is where a glyph's ink lies, in parts of the cell.
type Placement struct {
	X, Y          float32 // the centre of the ink
	Width, Height float32 // of an even bar that has the same spread
}

// Centred says whether the ink is where a game would put a digit, and about that size.
func (p Placement) Centred() bool {
	return max(p.X-0.5, 0.5-p.X, p.Y-0.5, 0.5-p.Y) < 0.13 && min(p.Width, p.Height) < 0.8 && max(p.Width, p.Height) > 0.22
}

// Stray says whether the ink is where no game would put a digit or an icon.
func (p Placement) Stray() bool {
	return max(p.X-0.5, 0.5-p.X) > 0.15 || p.Y < 0.3 || p.Y > 0.63 || p.Width > 0.8
}

// A plane holds one value for each sample of a patch.
type plane [side][side]float32

// sharpestEdge returns the most that the colour changes in a short way within the core.
func sharpestEdge(patch *pixel.Patch) float32 {
	const span = 4
	var most float32
	for line := core; line < side-core; line += 2 {
		for at := core - 2; at+span < side-core+2; at++ {
			most = larger(most, patch[line][at].Squared(&patch[line][at+span]))
			most = larger(most, patch[at][line].Squared(&patch[at+span][line]))
		}
	}
	return pixel.Sqrt(most)
}

func findGlyph(patch *pixel.Patch, ground pixel.Colour, edge float32) *Glyph {
	var contrast plane
	peak := measureContrast(&contrast, patch, ground, min(50, 0.5*edge))
	// Shading and gloss are soft, as a glyph is not.
	if peak < faintest || edge < peak/2 {
		return nil
	}
	peak = withoutGlint(&contrast, peak)
	var ink plane
	if isolate(&ink, &contrast, peak) < smallest {
		return nil
	}
	g := &Glyph{Contrast: peak, Placement: place(&ink)}
	g.Shape = shapeOf(&ink, g.Placement)
	var total float32
	for y := range ink {
		for x, amount := range &ink[y] {
			if amount > 0.7 {
				g.Ink, total = g.Ink.Plus(patch[y][x], amount), total+amount
			}
		}
	}
	g.Ink = pixel.Colour{}.Plus(g.Ink, 1/max(total, 1))
	return g
}

// measureContrast finds how far each sample stands out, and returns the most
// in the core. A bevel, a border or a gradient does not stand out, since it
// has the same colour at both ends of its row or column.
func measureContrast(contrast *plane, patch *pixel.Patch, ground pixel.Colour, inky float32) (peak float32) {
	var rowEnds, columnEnds [side][2]pixel.Colour
	for line := margin; line < side-margin; line++ {
		rowEnds[line] = endsOf(line, ground, inky, func(line, along int) pixel.Colour { return patch[line][along] })
		columnEnds[line] = endsOf(line, ground, inky, func(line, along int) pixel.Colour { return patch[along][line] })
	}
	for y := margin; y < side-margin; y++ {
		for x := margin; x < side-margin; x++ {
			c := &patch[y][x]
			squared := c.Squared(&ground)
			if squared < 4 {
				continue
			}
			for _, ends := range [...]*[2]pixel.Colour{&rowEnds[y], &columnEnds[x]} {
				if far := larger(c.Squared(&ends[0]), c.Squared(&ends[1])); far < squared {
					squared = far
				}
			}
			contrast[y][x] = pixel.Sqrt(squared)
			if inCore(x, y) {
				peak = larger(peak, contrast[y][x])
			}
		}
	}
	return peak
}

// withoutGlint lowers a peak that most of the ink is far below, as on a shiny mine.
func withoutGlint(contrast *plane, peak float32) float32 {
	var sum, count float32
	for y := core; y < side-core; y++ {
		for _, value := range contrast[y][core : side-core] {
			if value > peak/4 {
				sum, count = sum+value, count+1
			}
		}
	}
	if mean := sum / count; mean < 0.66*peak && count > 130 {
		return 1.1 * mean
	}
	return peak
}

// endsOf returns the colours at both ends of a row or column. What is further
// from the ground than inky may be ink.
func endsOf(line int, ground pixel.Colour, inky float32, at func(line, along int) pixel.Colour) [2]pixel.Colour {
	end, bordered := 4, false
	if min(line, side-1-line) < 6 {
		// Near a side, the ends are taken further in, clear of the corners.
		outermost := 2 + line/(side/2)*(side-5)
		end, bordered = 6, at(outermost, 8).Distance(ground) > 0.6*inky && at(outermost, side-9).Distance(ground) > 0.6*inky
	}
	ends := [2]pixel.Colour{at(line, end), at(line, side-1-end)}
	// Ends so unlike the ground are those of a large glyph, if not of a border.
	if !bordered && ends[0].Distance(ground) > inky && ends[1].Distance(ground) > inky {
		return [2]pixel.Colour{ground, ground}
	}
	return ends
}

// larger is max without its care for NaN, which is slow.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func inCore(x, y int) bool { return min(x, y) >= core && max(x, y) < side-core }

// isolate keeps the ink that is joined to the core, as amounts from 0 to 1,
// and returns how many samples have it.
func isolate(ink, contrast *plane, peak float32) int {
	const none, joined, full = 0.22, 0.4, 0.8 // parts of the peak
	var seen [side][side]bool
	queue := make([][2]uint8, 0, side*side)
	visit := func(x, y int) {
		if seen[y][x] {
			return
		}
		seen[y][x] = true
		part := contrast[y][x] / peak
		ink[y][x] = min(larger(part-none, 0)/(full-none), 1)
		if part >= joined {
			queue = append(queue, [2]uint8{uint8(x), uint8(y)})
		}
	}
	for y := core; y < side-core; y++ {
		for x := core; x < side-core; x++ {
			if contrast[y][x] >= joined*peak {
				visit(x, y)
			}
		}
	}
	for next := 0; next < len(queue); next++ {
		x, y := int(queue[next][0]), int(queue[next][1])
		visit(x-1, y)
		visit(x+1, y)
		visit(x, y-1)
		visit(x, y+1)
	}
	return len(queue)
}

func place(ink *plane) Placement {
	var total, sumX, sumY, squaresX, squaresY float32
	for y := range ink {
		for x, amount := range &ink[y] {
			u, v := (float32(x)+0.5)/side, (float32(y)+0.5)/side
			total += amount
			sumX, squaresX = sumX+amount*u, squaresX+amount*u*u
			sumY, squaresY = sumY+amount*v, squaresY+amount*v*v
		}
	}
	x, y := sumX/total, sumY/total
	extent := func(variance float32) float32 { return pixel.Sqrt(12*max(variance, 0) + 1.0/(side*side)) }
	return Placement{x, y, extent(squaresX/total - x*x), extent(squaresY/total - y*y)}
}
