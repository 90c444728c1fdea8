package generator_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

func TestAFiendishBoardForcesItsDeepSteps(t *testing.T) {
	random := seeded(1)
	for _, test := range []struct {
		level         engine.Level
		steps, boards int
	}{
		{engine.Beginner(), 2, 40}, {engine.Intermediate(), 3, 15}, {engine.Expert(), 4, 10},
		{custom(12, 12, 45), 2, 10}, {custom(36, 30, 220), 9, 2}, // which are mended
	} {
		for range test.boards {
			start := board.Cell(random.IntN(test.level.Cells()))
			layout := dealNoGuess(t, test.level, start, generator.Fiendish, random)
			grade, steps := naivePlay(t, layout, start)
			if grade != generator.Deep || steps < test.steps || layout.Level() != test.level || layout.Number(start) != 0 {
				t.Fatalf("%v with mines at %v, from cell %d, is %v with %d deep steps", test.level, layout.Mines(), start, grade, steps)
			}
		}
	}
}

func TestATinyBoardIsFiendishOrNotFound(t *testing.T) {
	random := seeded(2)
	for range 60 {
		width, height := 2+random.IntN(4), 2+random.IntN(3)
		level, start := custom(width, height, 1+random.IntN(width*height-1)), board.Cell(random.IntN(width*height))
		layout, err := generator.NoGuess(level, start, generator.Fiendish, random, nil)
		if errors.Is(err, generator.ErrNotFound) {
			continue
		}
		if grade, steps := naivePlay(t, layout, start); grade != generator.Deep || steps < 2 || layout.Level() != level {
			t.Fatalf("%v with mines at %v, from cell %d, is %v with %d deep steps", level, layout.Mines(), start, grade, steps)
		}
	}
}

func TestAFiendishSearchReportsAndCanBeCancelled(t *testing.T) {
	var reports []float64
	_, err := generator.NoGuess(custom(60, 60, 700), 0, generator.Fiendish, seeded(1), func(done float64) bool {
		reports = append(reports, done)
		return len(reports) < 200
	})
	if !errors.Is(err, generator.ErrCancelled) || len(reports) != 200 || !slices.IsSorted(reports) {
		t.Errorf("got %v after %d reports", err, len(reports))
	}
}

func TestFiendishBoardsDoNotHaveBareEdges(t *testing.T) {
	level := engine.Beginner()
	ordinary, fiendish := surveyOf(2000, dealerOf(t, level, generator.Luck)), surveyOf(100, dealerOf(t, level, generator.Fiendish))
	if ratio := fiendish.edges / ordinary.edges; ratio < 0.85 || ratio > 1.15 {
		t.Errorf("the edges have %.2f times the usual mines", ratio)
	}
}

// BenchmarkFiendish gives the median time, and how the boards differ from ordinary ones, as ratios.
func BenchmarkFiendish(b *testing.B) {
	for _, level := range []engine.Level{engine.Beginner(), engine.Intermediate(), engine.Expert(), custom(30, 16, 170), custom(50, 50, 500)} {
		b.Run(level.String(), func(b *testing.B) {
			var times []time.Duration
			var layouts []*engine.Layout
			for deal := dealerOf(b, level, generator.Fiendish); b.Loop(); {
				began := time.Now()
				layouts = append(layouts, deal())
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			ordinary, fiendish := surveyOf(2000, dealerOf(b, level, generator.Luck)), surveyOf(len(layouts), func() (next *engine.Layout) {
				next, layouts = layouts[0], layouts[1:]
				return next
			})
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
			b.ReportMetric(fiendish.bbbv/ordinary.bbbv, "3BV")
			b.ReportMetric(fiendish.contacts/ordinary.contacts, "contacts")
			b.ReportMetric(fiendish.edges/ordinary.edges, "edges")
		})
	}
}
