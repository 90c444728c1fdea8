package picture_test

import (
	"flag"
	"testing"

	"minesweeper/internal/picture"
	"minesweeper/internal/picture/painter"
)

var (
	firstSeed = flag.Uint64("first-seed", 0, "the first seed of TestPaintedGames")
	seeds     = flag.Uint64("seeds", 5, "how many games of each family TestPaintedGames reads")
)

// With -v and more seeds, this measures the accuracy that the docs give.
func TestPaintedGames(t *testing.T) {
	fonts, outcomes, total := painter.GoFonts(), map[outcome]int{}, 0
	for _, family := range painter.Families {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			shot := painter.Random(family, seed, fonts)
			got, _ := picture.Read(shot.Picture)
			result, details := judge(got, shot.Rows)
			if result != right {
				t.Logf("seed %d (%s): %s: %s", seed, shot.About, result, details)
			}
			outcomes[result]++
			total++
		}
	}
	t.Log(outcomes)
	if outcomes[right]*10 < total*9 || outcomes[unmarked]*50 > total {
		t.Error("want nine in ten right, and an unmarked misread in at most one in fifty")
	}
}
