package format

import (
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// readMine reads JSMinesweeper's .mine format: a line such as 30x16x99, for the
// width, height and mines, and then a line for each row.
//
// Such files are often typed or pasted, so it accepts UTF-16, any line ending,
// lower case, blank lines, spaces anywhere, and other text above and below.
func readMine(data []byte) (*File, error) {
	lines := lineReader{rest: decodeText(data)}
	size, mines, err := readMineHeader(&lines)
	if err != nil {
		return nil, err
	}
	var numbers []int8
	var flags []board.Cell
	for range size.Height {
		row, ok := lines.next()
		if !ok {
			return nil, lines.fault(MissingRows)
		}
		for column, char := range row {
			number, flagged, ok := readMineCell(char)
			if !ok {
				return nil, lines.fault(BadCell)
			} else if column == size.Width {
				return nil, lines.fault(LongRow)
			}
			if flagged {
				flags = append(flags, board.Cell(len(numbers)))
			}
			numbers = append(numbers, number)
		}
		if len(row) < size.Width {
			return nil, lines.fault(ShortRow)
		}
	}
	if below, _ := lines.next(); len(below) == size.Width && !strings.ContainsFunc(below, isNoMineCell) {
		return nil, lines.fault(ExtraRow)
	}
	position, err := board.NewPosition(size, mines, numbers)
	return &File{Position: position, Flags: flags}, err
}

func isNoMineCell(char rune) bool {
	_, _, ok := readMineCell(char)
	return !ok
}

func readMineHeader(lines *lineReader) (size board.Size, mines int, err error) {
	for line, ok := lines.next(); ok; line, ok = lines.next() {
		fields := strings.Split(line, "X")
		if len(fields) != 3 {
			continue
		}
		size = board.Size{Width: wholeNumber(fields[0]), Height: wholeNumber(fields[1])}
		switch mines = wholeNumber(fields[2]); {
		case min(size.Width, size.Height, mines) < 0:
			continue
		case !size.Valid():
			err = lines.fault(BadSize)
		case mines > size.Cells():
			err = lines.fault(TooManyMines)
		}
		return size, mines, err
	}
	return size, 0, &Error{Cause: NotAPosition}
}

func readMineCell(char rune) (number int8, flagged, ok bool) {
	switch char {
	case 'H', 'I', '?': // I and O come from that program's links, and ? from its lost games
		return board.Covered, false, true
	case 'F', 'O':
		return board.Covered, true, true
	}
	return int8(char - '0'), false, '0' <= char && char <= '8'
}

// mineText leaves out any flag that is not on a covered cell.
func mineText(position *board.Position, flags []board.Cell) []byte {
	size := position.Size()
	text := []byte(size.String() + "x" + strconv.Itoa(position.Mines()) + "\n")
	top := len(text)
	for cell := range size.Cells() {
		text = append(text, "H012345678"[position.Number(board.Cell(cell))-board.Covered])
		if cell%size.Width == size.Width-1 {
			text = append(text, '\n')
		}
	}
	for _, flag := range flags {
		if size.Contains(flag) && position.Number(flag) == board.Covered {
			text[top+int(flag)+int(flag)/size.Width] = 'F'
		}
	}
	return text
}

func hasMineHeader(text string) bool {
	_, _, err := readMineHeader(&lineReader{rest: text})
	return causeOf(err) != NotAPosition
}

func writeMine(f *File) ([]byte, error) {
	if f.Position != nil {
		return mineText(f.Position, f.Flags), nil
	}
	if f.layout() == nil {
		return nil, &Error{Cause: NoMines}
	}
	game := engine.NewGame(f.layout())
	for _, move := range survivedMoves(f) {
		game.Apply(move)
	}
	var flags []board.Cell
	for cell := range board.Cell(f.layout().Size().Cells()) {
		if game.View(cell) == engine.Flagged {
			flags = append(flags, cell)
		}
	}
	return mineText(game.Position(), flags), nil
}

// survivedMoves leaves out a fatal move, since the position worth analysing is
// the one that the player faced. A board's only move is its first click.
func survivedMoves(f *File) []engine.Move {
	if f.Replay == nil {
		return []engine.Move{{Action: engine.Open, At: f.Board.Start}}
	}
	var moves []engine.Move
	game := engine.NewGame(f.Replay.Layout)
	for _, turn := range f.Replay.Turns() {
		if game.Apply(turn.Move); game.Status() != engine.Lost {
			moves = append(moves, turn.Move)
		}
	}
	return moves
}
