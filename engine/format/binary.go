package format

import (
	"bytes"
	"cmp"
	"fmt"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// A cursor reads big-endian fields. It remembers its first fault and gives zeros
// from then on, so a run of fields needs one check at its end.
type cursor struct {
	rest  []byte
	fault Cause
	value string // at fault
}

func (c *cursor) ok() bool { return c.fault == "" }

func (c *cursor) fail(cause Cause) { c.fault, c.rest = cmp.Or(c.fault, cause), nil }

// reject fails on a value of the header.
func (c *cursor) reject(cause Cause, name string, value any) {
	if c.ok() {
		c.value = fmt.Sprint(name, ": ", value)
	}
	c.fail(cause)
}

func (c *cursor) err() error {
	if c.ok() {
		return nil
	}
	return &Error{Cause: c.fault, Value: c.value}
}

// take returns the next bytes, or none if there are too few.
func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.fail(Truncated)
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) unsigned(width int) (n int64) {
	for _, b := range c.take(width) {
		n = n<<8 | int64(b)
	}
	return n
}

func (c *cursor) u8() int  { return int(c.unsigned(1)) }
func (c *cursor) u16() int { return int(c.unsigned(2)) }
func (c *cursor) i16() int { return int(int16(c.unsigned(2))) }

// counted reads a text that follows its length.
func (c *cursor) counted() string { return string(c.take(c.u8())) }

// terminated reads a text that ends in a zero.
func (c *cursor) terminated() string {
	text := c.take(bytes.IndexByte(c.rest, 0))
	c.take(1)
	return string(text)
}

// level reads a width, a height and a number of mines.
func (c *cursor) level() engine.Level {
	return engine.Level{Size: board.Size{Width: c.u8(), Height: c.u8()}, Mines: c.u16()}
}

func (c *cursor) check(level engine.Level) {
	if !level.Size.Valid() {
		c.reject(BadSize, "Size", level.Size)
	} else if level.Mines > level.Cells() {
		c.reject(TooManyMines, "Mines", level.Mines)
	}
}

// A notation is how a format writes a cell in two bytes.
type notation func(size board.Size, first, second int) board.Cell

func columnRowFrom0(size board.Size, column, row int) board.Cell { return size.At(column+1, row+1) }
func columnRowFrom1(size board.Size, column, row int) board.Cell { return size.At(column, row) }
func rowColumnFrom1(size board.Size, row, column int) board.Cell { return size.At(column, row) }

// mineList reads a level's mines. The layout is nil after a fault.
func (c *cursor) mineList(level engine.Level, cell notation) *engine.Layout {
	c.check(level)
	var mines []board.Cell
	for len(mines) < level.Mines && c.ok() {
		mines = append(mines, cell(level.Size, c.u8(), c.u8()))
	}
	if !c.ok() {
		return nil
	}
	layout, err := engine.NewLayout(level.Size, mines)
	if err != nil {
		c.fail(BadMine)
	}
	return layout
}

// appendUnsigned writes the low bytes of n, so it serves for negative numbers too.
func appendUnsigned[N int | int64](data []byte, width int, n N) []byte {
	for i := width - 1; i >= 0; i-- {
		data = append(data, byte(n>>(8*i)))
	}
	return data
}
