package generator_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"minesweeper/engine"
	"minesweeper/engine/generator"
)

func ExampleNoGuess() {
	level := engine.Expert()
	start := level.At(4, 4)
	layout, err := generator.NoGuess(level, start, generator.Patterns, rand.New(rand.NewPCG(1, 0)), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(layout.Level(), "opens on a", layout.Number(start), "and needs", generator.Grade(layout, start))
	// Output: 30x16/99 opens on a 0 and needs patterns
}
