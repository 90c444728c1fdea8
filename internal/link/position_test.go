package link

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
	"minesweeper/internal/advice"
	"minesweeper/internal/play"
	"minesweeper/internal/sketch"
)

// Even an impossible sketch must come back as it was drawn.
func TestASketchSurvivesItsLinkAndItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := board.Size{Width: rapid.IntRange(1, 12).Draw(t, "width"), Height: rapid.IntRange(1, 12).Draw(t, "height")}
		s := sketch.Empty(size)
		symbols := []byte(rapid.SampledFrom([]string{sketch.Symbols, "01H", "H", "0", "F1"}).Draw(t, "symbols"))
		s.Cells = string(rapid.SliceOfN(rapid.SampledFrom(symbols), size.Cells(), size.Cells()).Draw(t, "cells"))
		if total := rapid.IntRange(-1, size.Cells()).Draw(t, "total"); total >= 0 {
			s.Total = total
		}
		if file, err := format.Read("", []byte(s.Mine())); err != nil || file.Position == nil || !reflect.DeepEqual(sketch.OfFile(file), s) {
			t.Fatalf("%q gave %+v (%v)", s.Mine(), file, err)
		}

		s.CutOff = rapid.Make[advice.Sides]().Draw(t, "cut")
		doubtful := rapid.SliceOfDistinct(rapid.Map(rapid.IntRange(0, size.Cells()-1), func(i int) board.Cell { return board.Cell(i) }), rapid.ID)
		s.Doubtful = slices.Sorted(slices.Values(doubtful.Draw(t, "doubtful")))
		if link, err := Parse(s.Link(), play.Kind{}); err != nil || !reflect.DeepEqual(*link.Position, s) {
			t.Fatalf("%s gave %+v (%v)", s.Link(), link.Position, err)
		}
	})
}
