package naming

import (
	"math"
	"slices"

	"minesweeper/internal/picture/cell"
)

// A typeface is how this board writes its digits, learnt from the clearest of them.
type typeface struct {
	models   [9]*look // by digit; nil where none is clear
	height   float32
	y        float32
	contrast float32
}

func learnTypeface(looks []*look) (t typeface, ok bool) {
	merit := func(l *look) float32 { return l.match[l.digit()] + 0.01*float32(math.Log(float64(len(l.cells)))) }
	var heights, ys, contrasts []float32
	for _, l := range looks {
		digit := l.digit()
		if l.match[digit] < 0.88 || l.digitLead() < 0.02 || !l.Centred() {
			continue
		}
		for range l.cells {
			heights, ys, contrasts = append(heights, l.Height), append(ys, l.Y), append(contrasts, l.contrast)
		}
		others := l.match
		others[digit] = 0
		if l.match[digit]-others[others.Best(1, 8)] > 0.025 && (t.models[digit] == nil || merit(l) > merit(t.models[digit])) {
			t.models[digit] = l
		}
	}
	if len(heights) == 0 {
		return t, false
	}
	t.height, t.y, t.contrast = median(heights), median(ys), median(contrasts)
	return t, true
}

func median(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

func abs(x float32) float32 { return max(x, -x) }

// adjust makes a look less like the digits if it differs from this board's own.
func (t typeface) adjust(l *look) {
	misfit := 0.4*max(abs(l.Height/t.height-1)-0.18, 0) + max(abs(l.Y-t.y)-0.07, 0) + max(abs(l.X-0.5)-0.12, 0)
	for digit, model := range t.models[1:] {
		match := &l.match[digit+1]
		if model != nil && model != l {
			*match += 0.5 * min(l.shape.Likeness(&model.shape)-0.02-*match, 0.02)
			if l.first.Glyph.Ink.Distance(model.first.Glyph.Ink) > 10+0.3*model.contrast {
				*match -= 0.015
			}
		}
		*match -= min(misfit, 0.15)
	}
}

// calibrate judges the looks by the board's own digits, and drops those that
// are only noise, or the grain or gloss of a blank cell. It also returns the
// cells of the dropped looks that could have been a faint symbol after all.
func calibrate(looks []*look) (kept []*look, smudged []int) {
	t, known := learnTypeface(looks)
	for _, l := range looks {
		if known {
			t.adjust(l)
		}
		// A mine is in the middle of its cell; the cloth of a flag, which may be all that shows, is not.
		l.match[cell.Mine] -= max(abs(l.Y-0.5)-0.05, 0) + max(abs(l.X-0.5)-0.07, 0)
		likeness, strength := l.match[l.match.Best(1, cell.Cross)], l.contrast/max(t.contrast, 100)
		sprawls := l.Width > 0.72 || l.Height > max(0.72, 1.15*t.height) || !l.Centred()
		misfits := known && abs(l.Height/t.height-1) > 0.35
		switch {
		case strength < 0.22 && (sprawls || misfits),
			strength < 0.45 && sprawls && (likeness < 0.86 || len(l.cells) < 3): // grain is never the same twice
		case strength < 0.16 && likeness < 0.88, strength < 0.22 && (likeness < 0.83 || likeness < 0.91 && len(l.cells) < 3):
			if strength > 0.13 {
				smudged = append(smudged, l.cells...)
			}
		default:
			kept = append(kept, l)
		}
	}
	return kept, smudged
}
