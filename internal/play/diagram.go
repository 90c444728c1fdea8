package play

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Diagram is a position with no game behind it: it can be looked at and
// analysed, but not played. Its methods are those of a Game.
type Diagram struct {
	position *board.Position
	flags    []board.Cell
}

// NewDiagram puts flags on a position.
func NewDiagram(position *board.Position, flags []board.Cell) *Diagram {
	return &Diagram{position, slices.Sorted(slices.Values(flags))}
}

// View is what the diagram shows in a cell.
func (d *Diagram) View(at board.Cell) engine.View {
	if _, flagged := slices.BinarySearch(d.flags, at); flagged {
		return engine.Flagged
	}
	if !d.Size().Contains(at) || d.position.Number(at) == board.Covered {
		return engine.Covered
	}
	return engine.View(d.position.Number(at))
}

// Position is the diagram without its flags.
func (d *Diagram) Position() *board.Position { return d.position }

// Flags lists its flags.
func (d *Diagram) Flags() []board.Cell { return d.flags }

// Size is the board's size.
func (d *Diagram) Size() board.Size { return d.position.Size() }

// MinesLeft is the mines less the flags.
func (d *Diagram) MinesLeft() int { return d.position.Mines() - len(d.flags) }

// Status is that of a game under way.
func (*Diagram) Status() engine.Status { return engine.Playing }

// Start is board.Nowhere.
func (*Diagram) Start() board.Cell { return board.Nowhere }

// LastMove is board.Nowhere.
func (*Diagram) LastMove() board.Cell { return board.Nowhere }

// Finished is false: flags that may be wrong finish nothing.
func (*Diagram) Finished(board.Cell) bool { return false }
