package generator_test

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

var grades = []generator.Logic{generator.Any, generator.Basic, generator.Patterns, generator.Deep}

func meets(grade, asked generator.Logic) bool {
	return grade == asked || asked == generator.Any && grade != generator.Luck
}

func dealNoGuess(t testing.TB, level engine.Level, start board.Cell, logic generator.Logic, random *rand.Rand) *engine.Layout {
	t.Helper()
	layout, err := generator.NoGuess(level, start, logic, random, nil)
	if err != nil {
		t.Fatalf("%v %v from cell %d: %v", logic, level, start, err)
	}
	if layout.Level() != level || layout.IsMine(start) {
		t.Fatalf("dealt %v with mines at %v, for %v from cell %d", layout.Level(), layout.Mines(), level, start)
	}
	return layout
}

func TestABoardNeedsExactlyItsGrade(t *testing.T) {
	for _, level := range []engine.Level{
		engine.Beginner(), engine.Intermediate(), engine.Expert(),
		custom(30, 16, 170), custom(9, 9, 35), custom(4, 60, 50), custom(36, 30, 250),
	} {
		for _, logic := range grades {
			t.Run(fmt.Sprint(level, " ", logic), func(t *testing.T) {
				t.Parallel()
				random := seeded(1)
				for _, start := range []board.Cell{0, level.At(level.Width, 3), level.At(3, 4), level.At(level.Width, level.Height)} {
					layout := dealNoGuess(t, level, start, logic, random)
					if grade := naiveGrade(t, layout, start); !meets(grade, logic) || layout.Number(start) != 0 {
						t.Errorf("from cell %d, which shows %d, the grade is %v", start, layout.Number(start), grade)
					}
				}
			})
		}
	}
}

func TestLargeAndDenseBoardsAreDealt(t *testing.T) {
	for _, level := range []engine.Level{custom(100, 100, 2000), custom(255, 255, 13000), custom(30, 16, 240)} {
		for _, logic := range grades {
			layout := dealNoGuess(t, level, 0, logic, seeded(1))
			if grade := generator.Grade(layout, 0); !meets(grade, logic) {
				t.Errorf("%v %v is %v", logic, level, grade)
			}
		}
	}
}

// everyLayout yields the layouts of a tiny level that begin with an opening if one fits.
func everyLayout(t *testing.T, level engine.Level, start board.Cell) iter.Seq[*engine.Layout] {
	opens := deal(t, level, start, generator.Opening, seeded(1)).Number(start) == 0
	return func(yield func(*engine.Layout) bool) {
		for set := range uint(1) << level.Cells() {
			if bits.OnesCount(set) != level.Mines || set>>start&1 == 1 {
				continue
			}
			var mines []board.Cell
			for rest := set; rest != 0; rest &= rest - 1 {
				mines = append(mines, board.Cell(bits.TrailingZeros(rest)))
			}
			layout, err := engine.NewLayout(level.Size, mines)
			if err != nil {
				t.Fatal(err)
			}
			if (!opens || layout.Number(start) == 0) && !yield(layout) {
				return
			}
		}
	}
}

func countGrades(t *testing.T, level engine.Level, start board.Cell) map[generator.Logic]int {
	counts := map[generator.Logic]int{}
	for layout := range everyLayout(t, level, start) {
		counts[naiveGrade(t, layout, start)]++
	}
	return counts
}

func TestEveryLayoutOfAGradeIsEquallyLikely(t *testing.T) {
	level := custom(5, 4, 4)
	layouts := countGrades(t, level, 0)
	layouts[generator.Any] = layouts[generator.Basic] + layouts[generator.Patterns]
	for _, logic := range grades {
		t.Run(logic.String(), func(t *testing.T) {
			random, counts := seeded(1), map[string]int{}
			for range 20 * layouts[logic] {
				counts[fmt.Sprint(dealNoGuess(t, level, 0, logic, random).Mines())]++
			}
			wantUniform(t, counts, layouts[logic])
		})
	}
}

func TestATinyBoardIsFoundIfItExists(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {3, 2}, {3, 3}, {2, 5}, {4, 3}} {
		for mines := 1; mines < size[0]*size[1]; mines++ {
			level := custom(size[0], size[1], mines)
			for _, start := range []board.Cell{0, 1, level.At(2, 2)} {
				layouts := countGrades(t, level, start)
				layouts[generator.Any] = layouts[generator.Basic] + layouts[generator.Patterns] + layouts[generator.Deep]
				for _, logic := range grades {
					layout, err := generator.NoGuess(level, start, logic, seeded(1), nil)
					if layouts[logic] == 0 && errors.Is(err, generator.ErrNotFound) {
						continue
					}
					if err != nil || !meets(naiveGrade(t, layout, start), logic) {
						t.Errorf("%v %v from cell %d has %d layouts, but got %v, %v", logic, level, start, layouts[logic], layout, err)
					}
				}
			}
		}
	}
}

func TestMovedMinesDoNotPileUp(t *testing.T) {
	level := custom(30, 16, 170)
	start, random := level.At(15, 8), seeded(1)
	ordinary := surveyOf(300, func() *engine.Layout { return deal(t, level, start, generator.Opening, random) })
	mended := surveyOf(300, func() *engine.Layout { return dealNoGuess(t, level, start, generator.Any, random) })
	for name, test := range map[string]struct{ ratio, tolerance float64 }{
		"3BV":                  {mended.bbbv / ordinary.bbbv, 0.09},
		"contact of mines":     {mended.contacts / ordinary.contacts, 0.03},
		"density on the edges": {mended.edges / ordinary.edges, 0.04},
	} {
		if test.ratio < 1-test.tolerance || test.ratio > 1+test.tolerance {
			t.Errorf("the %s is %.3f times that of ordinary boards", name, test.ratio)
		}
	}
}

func TestANoGuessBoardOutlastsItsFirstClick(t *testing.T) {
	level := engine.Beginner()
	start := level.At(level.Width, level.Height)
	random := rand.New(&rigged{left: level.Mines, then: rand.NewPCG(1, 0)})
	game := engine.NewGame(dealNoGuess(t, level, start, generator.Any, random))
	game.Apply(engine.Move{Action: engine.Open, At: start})
	if game.Status() != engine.Playing {
		t.Errorf("the game is %v after one click", game.Status())
	}
}

func TestTheSeedAloneDecidesANoGuessBoard(t *testing.T) {
	level := custom(30, 16, 170)
	watched, err := generator.NoGuess(level, 0, generator.Deep, seeded(1), func(float64) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	again, other := dealNoGuess(t, level, 0, generator.Deep, seeded(1)), dealNoGuess(t, level, 0, generator.Deep, seeded(2))
	if !slices.Equal(watched.Mines(), again.Mines()) || slices.Equal(watched.Mines(), other.Mines()) {
		t.Errorf("seeds 1, 1 and 2 dealt\n%v\n%v\n%v", watched.Mines(), again.Mines(), other.Mines())
	}
}

func TestASearchStopsWhereverItIsCancelled(t *testing.T) {
	search := func(allowed int) (calls int, err error) {
		_, err = generator.NoGuess(custom(60, 60, 1100), 0, generator.Deep, seeded(1), func(float64) bool {
			calls++
			return calls <= allowed
		})
		return calls, err
	}
	total, err := search(1 << 30)
	if err != nil || total < 20 {
		t.Fatalf("the whole search made %d reports, and ended in %v", total, err)
	}
	for allowed := 0; allowed < total; allowed += 1 + total/40 {
		if calls, err := search(allowed); !errors.Is(err, generator.ErrCancelled) || calls != allowed+1 {
			t.Errorf("cancelled at report %d, it made %d and ended in %v", allowed+1, calls, err)
		}
	}
}

func TestAHopelessSearchReportsItsProgressToTheEnd(t *testing.T) {
	// On two rows, an odd number of mines leaves some column a 50/50.
	var shares []float64
	_, err := generator.NoGuess(custom(20, 2, 5), 0, generator.Any, seeded(1), func(done float64) bool {
		shares = append(shares, done)
		return true
	})
	if !errors.Is(err, generator.ErrNotFound) {
		t.Fatalf("the search ended in %v", err)
	}
	if last := shares[len(shares)-1]; !slices.IsSorted(shares) || last < 0.99 || last > 1 {
		t.Errorf("the progress was %v", shares)
	}
}

func TestWrongRequestsAreRefused(t *testing.T) {
	for name, test := range map[string]struct {
		level engine.Level
		start board.Cell
		logic generator.Logic
	}{
		"a full board":     {custom(2, 2, 4), 0, generator.Any},
		"no start":         {engine.Beginner(), board.Nowhere, generator.Any},
		"luck":             {engine.Beginner(), 0, generator.Luck},
		"an unknown grade": {engine.Beginner(), 0, generator.Fiendish + 1},
	} {
		if _, err := generator.NoGuess(test.level, test.start, test.logic, seeded(1), nil); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}
