package replay_test

import (
	"fmt"
	"log"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

// The player opens the top number, flags the mine under it, and chords.
func ExampleReplay_Stats() {
	size := board.Size{Width: 3, Height: 3}
	layout, err := engine.NewLayout(size, []board.Cell{size.At(2, 2)})
	if err != nil {
		log.Fatal(err)
	}
	game := replay.Replay{Layout: layout, CellSize: 10, Events: []replay.Event{
		{Kind: replay.LeftPress, X: 15, Y: 5},
		{Kind: replay.LeftRelease, X: 15, Y: 5},
		{Time: time.Second, Kind: replay.RightPress, X: 15, Y: 15},
		{Time: time.Second, Kind: replay.LeftPress, X: 15, Y: 5},
		{Time: time.Second, Kind: replay.LeftRelease, X: 15, Y: 5},
	}}
	stats := game.Stats()
	efficiency, _ := stats.Efficiency()
	fmt.Printf("%d of %d 3BV in %v and %d clicks: efficiency %.2f\n",
		stats.SolvedBBBV, stats.BBBV, stats.Time, stats.Clicks(), efficiency)
	// Output: 5 of 8 3BV in 1s and 3 clicks: efficiency 1.67
}

// Eight numbers around one mine take eight left clicks, but fewer with a flag.
func ExampleZiNi() {
	size := board.Size{Width: 3, Height: 3}
	layout, err := engine.NewLayout(size, []board.Cell{size.At(2, 2)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(replay.ZiNi(layout))
	// Output: 5
}
