package fair_test

import (
	"fmt"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/fair"
)

func ExampleRules_Judge() {
	layout, _ := engine.NewLayout(board.Size{Width: 2, Height: 3}, []board.Cell{0})
	game := engine.NewGame(layout)
	game.Apply(engine.Move{Action: engine.Open, At: 5}) // which leaves a 50/50 in the top row

	move := engine.Move{Action: engine.Open, At: 0}
	layout, verdict := fair.Rules{Fair: true}.Judge(game, move, rand.New(rand.NewPCG(1, 2)))
	if err := game.MoveMines(layout); err != nil {
		panic(err)
	}
	game.Apply(move)
	fmt.Println(verdict == fair.Forced, game.Status())
	// Output: true won
}
