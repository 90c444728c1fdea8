package engine_test

import (
	"fmt"
	"log"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

func Example() {
	size := board.Size{Width: 4, Height: 1}
	layout, err := engine.NewLayout(size, []board.Cell{size.At(3, 1)})
	if err != nil {
		log.Fatal(err)
	}
	game := engine.NewGame(layout)
	for _, column := range []int{1, 4} {
		for _, cell := range game.Apply(engine.Move{Action: engine.Open, At: size.At(column, 1)}) {
			fmt.Println("cell", cell, "shows", game.View(cell))
		}
		fmt.Println(game.Status())
	}
	// Output:
	// cell 0 shows 0
	// cell 1 shows 1
	// playing
	// cell 3 shows 1
	// cell 2 shows flag
	// won
}
