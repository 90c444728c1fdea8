package job

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Position is a board.Position as plain data.
type Position struct {
	Level   engine.Level
	Numbers []byte
}

func pack(position *board.Position) Position {
	numbers := make([]byte, position.Size().Cells())
	for cell := range numbers {
		numbers[cell] = byte(position.Number(board.Cell(cell)))
	}
	return Position{engine.Level{Size: position.Size(), Mines: position.Mines()}, numbers}
}

// Unpack fails if there is no position.
func (p Position) Unpack() (*board.Position, error) {
	numbers := make([]int8, len(p.Numbers))
	for cell, number := range p.Numbers {
		numbers[cell] = int8(number)
	}
	return board.NewPosition(p.Level.Size, p.Level.Mines, numbers)
}
