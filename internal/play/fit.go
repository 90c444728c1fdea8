package play

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Fit names the level that fills a device's screen.
const Fit = "fit"

// FitLevel fills a room of so many CSS pixels with cells that a finger can hit, at Intermediate's density.
func FitLevel(width, height float64) engine.Level {
	const cell, shortest, longest = 32, 5, 60
	side := func(pixels float64) int { return min(max(int(pixels/cell), shortest), longest) }
	size, model := board.Size{Width: side(width), Height: side(height)}, engine.Intermediate()
	return engine.Level{Size: size, Mines: (size.Cells()*model.Mines + model.Cells()/2) / model.Cells()}
}
