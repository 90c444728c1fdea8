package picture_test

import (
	"flag"
	"testing"

	"minesweeper/internal/picture"
	"minesweeper/internal/picture/painter"
)

var (
	firstSeed = flag.Uint64("first-seed", 0, "the first seed of the painted games")
	seeds     = flag.Uint64("seeds", 4, "how many painted games of each family are read")
)

// With -v and more seeds, these two measure the accuracy that the docs give.

func TestPaintedGames(t *testing.T) {
	outcomes, total := readPainted(t, painter.Families)
	if outcomes[right]*10 < total*9 || outcomes[unmarked]*50 > total {
		t.Error("want nine in ten right, and an unmarked misread in at most one in fifty")
	}
}

func TestHeldOutSkins(t *testing.T) {
	if outcomes, total := readPainted(t, painter.HeldOut); outcomes[right]*2 < total {
		t.Error("want at least half right")
	}
}

func readPainted(t *testing.T, families []string) (outcomes map[outcome]int, total int) {
	t.Parallel()
	fonts, outcomes := painter.GoFonts(), map[outcome]int{}
	for _, family := range families {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			shot := painter.Random(family, seed, fonts)
			got, _ := picture.Read(shot.Picture)
			result, details := judge(got, shot.Rows)
			if result != right {
				t.Logf("seed %d (%s): %s: %.80s", seed, shot.About, result, details)
			}
			outcomes[result]++
			total++
		}
	}
	t.Log(outcomes)
	return outcomes, total
}
