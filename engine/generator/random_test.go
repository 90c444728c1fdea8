package generator_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func custom(width, height, mines int) engine.Level {
	return engine.Level{Size: board.Size{Width: width, Height: height}, Mines: mines}
}

func deal(t testing.TB, level engine.Level, start board.Cell, rule generator.FirstClick, random *rand.Rand) *engine.Layout {
	t.Helper()
	layout, err := generator.Random(level, start, rule, random)
	if err != nil {
		t.Fatal(err)
	}
	if layout.Level() != level || layout.IsMine(start) {
		t.Fatalf("dealt %v with mines at %v, for %v from cell %d", layout.Level(), layout.Mines(), level, start)
	}
	return layout
}

// wantUniform makes a chi-square test that the counts are of so many equally
// likely outcomes. A fair deal fails it with about one seed in a thousand.
func wantUniform[K comparable](t *testing.T, counts map[K]int, outcomes int) {
	t.Helper()
	if len(counts) != outcomes {
		t.Fatalf("saw %d outcomes, want %d", len(counts), outcomes)
	}
	total := 0
	for _, count := range counts {
		total += count
	}
	expected, chiSquare := float64(total)/float64(outcomes), 0.0
	for _, count := range counts {
		chiSquare += math.Pow(float64(count)-expected, 2) / expected
	}
	// The 99.9th percentile, by the approximation of Wilson and Hilferty.
	freedom := float64(outcomes - 1)
	limit := freedom * math.Pow(1-2/(9*freedom)+3.09*math.Sqrt(2/(9*freedom)), 3)
	if chiSquare > limit {
		t.Errorf("chi-square = %.1f, want at most %.1f", chiSquare, limit)
	}
}

func TestEveryLayoutOfATinyBoardIsEquallyLikely(t *testing.T) {
	// Three mines among the 8 or the 11 cells that a click in the corner leaves.
	for rule, layouts := range map[generator.FirstClick]int{generator.Opening: 56, generator.Safe: 165} {
		t.Run(rule.String(), func(t *testing.T) {
			random, counts := seeded(1), map[string]int{}
			for range 200 * layouts {
				counts[fmt.Sprint(deal(t, custom(4, 3, 3), 0, rule, random).Mines())]++
			}
			wantUniform(t, counts, layouts)
		})
	}
}

func TestEveryCellOfExpertIsEquallyLikely(t *testing.T) {
	expert := engine.Expert()
	for rule, spared := range map[generator.FirstClick]int{generator.Opening: 9, generator.Safe: 1} {
		t.Run(rule.String(), func(t *testing.T) {
			random, counts := seeded(1), map[board.Cell]int{}
			for range 3000 {
				for _, mine := range deal(t, expert, expert.At(7, 5), rule, random).Mines() {
					counts[mine]++
				}
			}
			wantUniform(t, counts, expert.Cells()-spared)
		})
	}
}

func TestTheStartIsAnOpeningWheneverOneFits(t *testing.T) {
	// On 4x4, an opening takes 4 cells in a corner, 6 on an edge and 9 inside.
	for start, room := range map[board.Cell]int{0: 12, 1: 10, 5: 7} {
		for mines := 1; mines < 16; mines++ {
			layout := deal(t, custom(4, 4, mines), start, generator.Opening, seeded(1))
			if opening := layout.Number(start) == 0; opening != (mines <= room) {
				t.Errorf("%d mines, from cell %d: opening = %v", mines, start, opening)
			}
		}
	}
}

func TestTheFallbackIsAsUniformAsTheSafeRule(t *testing.T) {
	random, counts := seeded(1), map[string]int{}
	for range 5000 {
		counts[fmt.Sprint(deal(t, custom(3, 3, 2), 4, generator.Opening, random).Mines())]++
	}
	wantUniform(t, counts, 28)
}

// rigged is a source whose first draws are all as low as can be.
type rigged struct {
	left int
	then rand.Source
}

func (r *rigged) Uint64() uint64 {
	if r.left == 0 {
		return r.then.Uint64()
	}
	r.left--
	return 1 << 32 // a true 0 would be rejected as biased, and drawn again
}

func TestOnlyACustomLevelCanBeWonByItsFirstClick(t *testing.T) {
	// The first deal packs the mines into the top rows, and one flood clears the rest.
	for level, want := range map[engine.Level]engine.Status{
		custom(9, 9, 11):      engine.Won,
		engine.Beginner():     engine.Playing,
		engine.Intermediate(): engine.Playing,
		engine.Expert():       engine.Playing,
	} {
		start := level.At(level.Width, level.Height)
		random := rand.New(&rigged{left: level.Mines, then: rand.NewPCG(1, 0)})
		game := engine.NewGame(deal(t, level, start, generator.Opening, random))
		game.Apply(engine.Move{Action: engine.Open, At: start})
		if game.Status() != want {
			t.Errorf("%v is %v after one click, want %v", level, game.Status(), want)
		}
	}
}

func TestTheSeedDecidesTheLayout(t *testing.T) {
	mines := func(seed uint64) []board.Cell {
		return deal(t, engine.Expert(), 0, generator.Safe, seeded(seed)).Mines()
	}
	first, again, other := mines(1), mines(1), mines(2)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("seeds 1, 1 and 2 dealt\n%v\n%v\n%v", first, again, other)
	}
}

func TestImpossibleDealsAreRefused(t *testing.T) {
	for name, test := range map[string]struct {
		level engine.Level
		start board.Cell
		rule  generator.FirstClick
	}{
		"a full board":         {custom(2, 2, 4), 0, generator.Safe},
		"no start":             {engine.Beginner(), board.Nowhere, generator.Safe},
		"a start past the end": {engine.Beginner(), 81, generator.Opening},
		"an unknown rule":      {engine.Beginner(), 0, 2},
	} {
		if _, err := generator.Random(test.level, test.start, test.rule, seeded(1)); err == nil {
			t.Errorf("accepted %s", name)
		}
	}
}
