package format

import "minesweeper/engine/board"

// MBF and ABF, the boards of Minesweeper X and Arbiter, are one format: the width,
// the height, the number of mines, and each mine's column and row.

func hasMBFLength(data []byte) bool {
	c := cursor{rest: data}
	level := c.level()
	return c.ok() && len(c.rest) == 2*level.Mines
}

func readMBF(data []byte) (*File, error) {
	c := cursor{rest: data}
	layout := c.mineList(c.level(), columnRowFrom0)
	if len(c.rest) > 0 {
		c.fail(WrongMineCount)
	}
	return &File{Board: Board{Layout: layout, Start: board.Nowhere}}, c.err()
}

func writeMBF(f *File) ([]byte, error) {
	layout := f.layout()
	if layout == nil {
		return nil, &Error{Cause: NoMines}
	}
	level := layout.Level()
	data := appendUnsigned([]byte{byte(level.Width), byte(level.Height)}, 2, level.Mines)
	for _, mine := range layout.Mines() {
		column, row := level.Locate(mine)
		data = append(data, byte(column-1), byte(row-1))
	}
	return data, nil
}
