// Package format reads and writes boards in the notations of other Minesweeper
// programs, with one source file for each.
//
// Input comes from strangers, so no header is believed until the data bears it
// out, and every failure is an [*Error] whose [Cause] a front end can translate.
package format

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// Board is a layout and the cell where its game begins.
type Board struct {
	Layout *engine.Layout
	Start  board.Cell // board.Nowhere if the player chooses
}
