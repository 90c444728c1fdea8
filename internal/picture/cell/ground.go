package cell

import (
	"slices"

	"minesweeper/internal/picture/pixel"
)

// plainGround returns the colour of a cell that has nothing on it.
func plainGround(patch *pixel.Patch) (mean pixel.Colour) {
	for i := range 16 {
		mean = mean.Plus(patch[8+i/4*5][8+i%4*5], 1.0/16)
	}
	return mean
}

// A sample is a colour, and how many rings it is from the outermost.
type sample struct {
	colour pixel.Colour
	depth  int
}

// ground returns the colour around a glyph. That is the most usual one, unless
// the glyph is so bold that it outweighs the colour that surrounds it.
func ground(patch *pixel.Patch) pixel.Colour {
	places := [...]int{4, 7, 10, 14, 17, 21, 24, 27}
	samples := make([]sample, 0, len(places)*len(places))
	for row, y := range places {
		for column, x := range places {
			samples = append(samples, sample{patch[y][x], min(row, column, 7-row, 7-column)})
		}
	}
	first, rest := commonest(samples)
	if len(rest) < 12 {
		return first.colour
	}
	// A colour that is only in the outermost ring is a bevel or a gap.
	if second, _ := commonest(rest); second.count >= 12 && second.inner >= 4 && second.depth < first.depth {
		return second.colour
	}
	return first.colour
}

// A tint is the samples that are alike.
type tint struct {
	colour       pixel.Colour
	count, inner int // all of them, and those within the outermost ring
	depth        float32
}

func commonest(samples []sample) (found tint, rest []sample) {
	const alike = 28 * 28
	var centre pixel.Colour
	var most float32
	for i := 0; i < len(samples); i += 1 + len(samples)/32*2 {
		var support float32
		for j := range samples {
			support += larger(0, alike-samples[i].colour.Squared(&samples[j].colour))
		}
		if support > most {
			centre, most = samples[i].colour, support
		}
	}
	var room [3][64]float32
	channels := [3][]float32{room[0][:0], room[1][:0], room[2][:0]}
	rest = slices.DeleteFunc(samples, func(s sample) bool {
		if centre.Squared(&s.colour) >= alike {
			return false
		}
		for c := range channels {
			channels[c] = append(channels[c], s.colour[c])
		}
		found.count++
		found.inner += min(s.depth, 1)
		found.depth += float32(s.depth)
		return true
	})
	// The median is not drawn towards a faint glyph.
	for c, values := range channels {
		slices.Sort(values)
		found.colour[c] = values[len(values)/2]
	}
	found.depth /= float32(found.count)
	return found, rest
}
