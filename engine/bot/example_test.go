package bot_test

import (
	"fmt"
	"log"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/format"
	"minesweeper/engine/solver"
)

func ExampleBest() {
	seen, err := format.Read("position.mine", []byte(`3x2x2
		121
		HHH`))
	if err != nil {
		log.Fatal(err)
	}
	move, err := bot.Best(seen.Position, solver.Budget{})
	if err != nil {
		log.Fatal(err)
	}
	column, row := seen.Position.Size().Locate(move.At)
	fmt.Printf("open %d,%d at a risk of %v\n", column, row, move.Chance)
	// Output: open 2,2 at a risk of 0
}

func ExampleMoves() {
	layout, err := engine.NewLayout(board.Size{Width: 5, Height: 5}, []board.Cell{8, 17, 24})
	if err != nil {
		log.Fatal(err)
	}
	game := engine.NewGame(layout)
	game.Apply(engine.Move{Action: engine.Open, At: 0})
	for !game.Status().Over() {
		moves, err := bot.Moves(game.Position(), solver.Budget{})
		if err != nil {
			log.Fatal(err)
		}
		for _, move := range moves {
			game.Apply(engine.Move{Action: engine.Open, At: move.At})
		}
	}
	fmt.Println(game.Status())
	// Output: won
}
