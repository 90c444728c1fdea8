package generator_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

var heatMaps = flag.String("heatmaps", "", "write BenchmarkBias's heat maps to this `directory`")

func middle(level engine.Level) board.Cell { return level.At((level.Width+1)/2, (level.Height+1)/2) }

func BenchmarkNoGuess(b *testing.B) {
	for _, level := range []engine.Level{
		engine.Beginner(), engine.Intermediate(), engine.Expert(),
		custom(30, 16, 170), custom(100, 100, 2000), custom(255, 255, 13000),
	} {
		for _, logic := range grades {
			b.Run(fmt.Sprintf("%v/%v", level, logic), func(b *testing.B) {
				random := seeded(1)
				for b.Loop() {
					dealNoGuess(b, level, middle(level), logic, random)
				}
			})
		}
	}
}

// A survey holds means over many layouts.
type survey struct {
	bbbv     float64
	contacts float64   // mines next to a mine
	edges    float64   // the share of the edge cells that are mines
	heat     []float64 // each cell's chance of a mine
}

func surveyOf(count int, deal func() *engine.Layout) survey {
	var s survey
	var size board.Size
	each := 1 / float64(count)
	for range count {
		layout := deal()
		if s.heat == nil {
			size = layout.Size()
			s.heat = make([]float64, size.Cells())
		}
		s.bbbv += each * float64(layout.BBBV())
		for _, mine := range layout.Mines() {
			s.heat[mine] += each
			s.contacts += each * float64(layout.Number(mine)) / float64(layout.Level().Mines)
		}
	}
	for cell, heat := range s.heat {
		if x, y := size.Locate(board.Cell(cell)); x == 1 || y == 1 || x == size.Width || y == size.Height {
			s.edges += heat / float64(2*(size.Width+size.Height)-4)
		}
	}
	return s
}

// BenchmarkBias measures the boards and not the time. Densities are relative to
// an even spread over the cells outside the opening.
func BenchmarkBias(b *testing.B) {
	for _, test := range []struct {
		level  engine.Level
		boards int
	}{{engine.Expert(), 10_000}, {custom(30, 16, 170), 10_000}, {custom(100, 100, 2000), 1000}} {
		for _, logic := range []generator.Logic{generator.Luck, generator.Any} {
			b.Run(fmt.Sprintf("%v/%v", test.level, logic), func(b *testing.B) {
				var s survey
				for b.Loop() {
					s = surveyOf(test.boards, dealerOf(b, test.level, logic))
				}
				reportBias(b, s, test.level, logic)
			})
		}
	}
}

func dealerOf(b testing.TB, level engine.Level, logic generator.Logic) func() *engine.Layout {
	random := seeded(2026)
	if logic == generator.Luck {
		return func() *engine.Layout { return deal(b, level, middle(level), generator.Opening, random) }
	}
	return func() *engine.Layout { return dealNoGuess(b, level, middle(level), logic, random) }
}

func reportBias(b *testing.B, s survey, level engine.Level, logic generator.Logic) {
	even := float64(level.Mines) / float64(level.Cells()-9)
	dealt := slices.DeleteFunc(slices.Clone(s.heat), func(heat float64) bool { return heat == 0 })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.bbbv, "3BV")
	b.ReportMetric(s.contacts, "contacts")
	b.ReportMetric(s.edges/even, "edges")
	b.ReportMetric(slices.Min(dealt)/even, "coldest")
	b.ReportMetric(slices.Max(dealt)/even, "hottest")
	if *heatMaps == "" {
		return
	}
	var file bytes.Buffer
	if err := png.Encode(&file, heatMap(level.Size, s.heat, even)); err != nil {
		b.Fatal(err)
	}
	name := fmt.Sprintf("heat-%v-%d-%v.png", level.Size, level.Mines, logic)
	if err := os.WriteFile(filepath.Join(*heatMaps, name), file.Bytes(), 0o644); err != nil {
		b.Fatal(err)
	}
}

// heatMap is mid-grey at the even density, black at half of it and white at half as much again.
func heatMap(size board.Size, heat []float64, even float64) image.Image {
	side := 300 / size.Width
	picture := image.NewGray(image.Rect(0, 0, side*size.Width, side*size.Height))
	for cell, chance := range heat {
		x, y := size.Locate(board.Cell(cell))
		shade := color.Gray{Y: uint8(255 * min(max(chance/even-0.5, 0), 1))}
		draw.Draw(picture, image.Rect(side*(x-1), side*(y-1), side*x, side*y), image.NewUniform(shade), image.Point{}, draw.Src)
	}
	return picture
}
