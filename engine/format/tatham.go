package format

import (
	"crypto/sha1"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// ParseID reads a game ID of Mines, from Simon Tatham's puzzle collection:
//
//	<width>[x<height>][n<mines>][a]:[<x>,<y>,][m|u]<hex>
//
// x and y are the first click, counted from 0. The hex has a bit for each cell,
// and is masked after an m. Case and surrounding space do not matter. The error
// is always an [*Error].
func ParseID(id string) (Board, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	end := strings.IndexAny(id, ":#")
	if end < 0 {
		return Board{}, &Error{Cause: NotAnID}
	}
	size, err := parseIDSize(id[:end])
	if err != nil {
		return Board{}, err
	}
	description := id[end+1:]
	if id[end] == '#' || strings.HasPrefix(description, "r") {
		return Board{}, &Error{Cause: NoLayout}
	}
	start, digits, err := cutIDStart(description, size)
	if err != nil {
		return Board{}, err
	}
	layout, err := parseIDLayout(digits, size)
	if err != nil {
		return Board{}, err
	}
	if layout.IsMine(start) {
		return Board{}, &Error{Cause: StartOnMine}
	}
	return Board{Layout: layout, Start: start}, nil
}

// ID returns the board as a game ID that [ParseID] and Tatham's Mines can read.
// It is masked, so that a glance at it gives no mine away.
func (b Board) ID() string {
	size := b.Layout.Size()
	bits := packMines(b.Layout)
	mask(bits, size.Cells())

	id := size.String() + ":"
	if size.Contains(b.Start) {
		column, row := size.Locate(b.Start)
		id += strconv.Itoa(column-1) + "," + strconv.Itoa(row-1) + ","
	}
	return id + "m" + hex.EncodeToString(bits)[:hexDigits(size)]
}

// parseIDSize reads what precedes the colon. The number of mines and the a,
// which permits guessing, only steer Tatham's generator, and are skipped.
func parseIDSize(text string) (board.Size, error) {
	sides, mines, hasMines := strings.Cut(strings.TrimSuffix(text, "a"), "n")
	width, height, hasHeight := strings.Cut(sides, "x")
	if !hasHeight {
		height = width
	}
	if !isDecimal(width) || !isDecimal(height) || hasMines && !isDecimal(mines) {
		return board.Size{}, &Error{Cause: NotAnID}
	}
	size := board.Size{Width: smallNumber(width), Height: smallNumber(height)}
	if !size.Valid() {
		return board.Size{}, &Error{Cause: BadSize}
	}
	return size, nil
}

// cutIDStart takes the first click, if there is one, off the front of text.
func cutIDStart(text string, size board.Size) (start board.Cell, rest string, err error) {
	x, rest, found := strings.Cut(text, ",")
	if !found {
		return board.Nowhere, text, nil
	}
	y, rest, found := strings.Cut(rest, ",")
	start = size.At(smallNumber(x)+1, smallNumber(y)+1)
	if !found || start == board.Nowhere {
		return board.Nowhere, "", &Error{Cause: BadStart}
	}
	return start, rest, nil
}

func parseIDLayout(text string, size board.Size) (*engine.Layout, error) {
	digits, masked := strings.CutPrefix(text, "m")
	if !masked {
		digits = strings.TrimPrefix(digits, "u")
	}
	bits, err := hex.DecodeString(digits + strings.Repeat("0", len(digits)%2))
	if err != nil {
		return nil, &Error{Cause: BadDigit}
	}
	if len(digits) != hexDigits(size) {
		return nil, &Error{Cause: WrongLength}
	}
	if masked {
		unmask(bits, size.Cells())
	}
	return engine.NewLayout(size, unpackMines(bits, size))
}

func hexDigits(size board.Size) int { return (size.Cells() + 3) / 4 }

func isDecimal(text string) bool { return text != "" && strings.Trim(text, decimalDigits) == "" }

// smallNumber returns the value of a side or a coordinate, or -1 if text is not
// a number that could be one.
func smallNumber(text string) int {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return -1
	}
	return int(n)
}

// packMines returns a bit for each cell, the most significant first.
func packMines(layout *engine.Layout) []byte {
	bits := make([]byte, (layout.Size().Cells()+7)/8)
	for _, mine := range layout.Mines() {
		bits[mine/8] |= 0x80 >> (mine % 8)
	}
	return bits
}

func unpackMines(bits []byte, size board.Size) []board.Cell {
	var mines []board.Cell
	for cell := range board.Cell(size.Cells()) {
		if bits[cell/8]&(0x80>>(cell%8)) != 0 {
			mines = append(mines, cell)
		}
	}
	return mines
}

// mask scrambles each half of the bitmap with a hash of the other. It has no
// key: it prevents spoilers, not cheating.
func mask(bits []byte, cells int) {
	front, back := bits[:len(bits)/2], bits[len(bits)/2:]
	scramble(front, back)
	scramble(back, front)
	clearPadding(bits, cells)
}

func unmask(bits []byte, cells int) {
	front, back := bits[:len(bits)/2], bits[len(bits)/2:]
	scramble(back, front)
	clearPadding(bits, cells)
	scramble(front, back)
}

// scramble XORs data with SHA-1(seed + "0"), SHA-1(seed + "1"), and so on.
func scramble(data, seed []byte) {
	for block := 0; block*sha1.Size < len(data); block++ {
		hash := sha1.Sum(slices.Concat(seed, []byte(strconv.Itoa(block))))
		rest := data[block*sha1.Size:]
		for i := range min(len(rest), sha1.Size) {
			rest[i] ^= hash[i]
		}
	}
}

func clearPadding(bits []byte, cells int) { bits[len(bits)-1] &= 0xff << (8*len(bits) - cells) }
