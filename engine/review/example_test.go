package review_test

import (
	"fmt"
	"log"
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/engine/review"
	"minesweeper/engine/solver"
)

// Two cells are left, and nothing tells them apart:
//
//	# 1 0
//	# 1 0
func ExampleMoves() {
	size := board.Size{Width: 3, Height: 2}
	layout, err := engine.NewLayout(size, []board.Cell{size.At(1, 1)})
	if err != nil {
		log.Fatal(err)
	}
	game := &replay.Replay{Layout: layout, CellSize: 16, Events: []replay.Event{
		{Kind: replay.LeftPress, X: 40, Y: 8}, {Kind: replay.LeftRelease, X: 40, Y: 8},
		{Kind: replay.LeftPress, X: 8, Y: 8}, {Kind: replay.LeftRelease, X: 8, Y: 8},
	}}
	moves := slices.Collect(review.Moves(game, solver.Budget{}))
	for _, move := range moves {
		fmt.Printf("%v: risk %.2f, fatal %v\n", move.Verdict, move.Risk, move.Fatal)
	}
	fmt.Printf("survival %.2f\n", review.Survival(moves))
	// Output:
	// first-click: risk 0.00, fatal false
	// fair-guess: risk 0.50, fatal true
	// survival 0.50
}
