package replay

import (
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

func TestProgressFollowsEachClickToTheEnd(t *testing.T) {
	layout, err := engine.NewLayout(board.Size{Width: 7, Height: 1}, []board.Cell{1, 3, 5})
	if err != nil {
		t.Fatal(err)
	}
	r := &Replay{Layout: layout, CellSize: 1}
	for second, x := range []int{0, 0, 2, 4, 6} {
		at := time.Duration(second) * time.Second
		r.Events = append(r.Events, Event{Time: at, Kind: LeftPress, X: x}, Event{Time: at, Kind: LeftRelease, X: x})
	}
	for most, want := range map[int][]int{9: {1, 1, 2, 3, 4}, 3: {1, 3, 4}} {
		var solved []int
		progress := r.Progress(most)
		for _, stats := range progress {
			solved = append(solved, stats.SolvedBBBV)
			if stats.Time != time.Duration(stats.Clicks()-1)*time.Second {
				t.Errorf("click %d came at %v", stats.Clicks(), stats.Time)
			}
		}
		if !slices.Equal(solved, want) || progress[len(progress)-1] != r.Stats() {
			t.Errorf("with %d at most, the solved 3BV is %v, want %v", most, solved, want)
		}
	}
}
