// Package daily deals the board of a calendar date.
package daily

import (
	"errors"

	"minesweeper/engine"
	"minesweeper/engine/format"
	"minesweeper/engine/generator"
)

// Board deals the board of a date such as "2027-01-31".
func Board(date string) (format.Board, error) { return format.Board{}, errors.ErrUnsupported }

// Level tells what Board would deal, without dealing it.
func Level(date string) (engine.Level, generator.Logic, error) {
	return engine.Level{}, generator.Luck, errors.ErrUnsupported
}
