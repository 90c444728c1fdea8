package fair_test

import (
	"fmt"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/fair"
)

func ExampleRules_Prepare() {
	layout, _ := engine.NewLayout(board.Size{Width: 2, Height: 3}, []board.Cell{0})
	game := engine.NewGame(layout)
	game.Apply(engine.Move{Action: engine.Open, At: 5}) // which leaves a 50/50 in the top row

	move := engine.Move{Action: engine.Open, At: 0}
	fair.Rules{Fair: true}.Prepare(game, move, rand.New(rand.NewPCG(1, 2)))
	game.Apply(move)
	fmt.Println(game.Status())
	// Output: won
}
