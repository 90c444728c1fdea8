package engine_test

import (
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
)

// symbols has a character for each view, in order: after the numbers come
// covered, flag, question mark, mine, exploded mine and wrong flag.
const symbols = "012345678#F?*!X"

// table is a game that is played by column and row.
type table struct{ *engine.Game }

func (g table) play(action engine.Action, column, row int) engine.Changes {
	return g.Apply(engine.Move{Action: action, At: g.Layout().Size().At(column, row)})
}

// parse starts a game on a picture in which * is a mine.
func parse(t *testing.T, picture string) table {
	t.Helper()
	var mines []board.Cell
	cells := strings.Fields(picture)
	for i, symbol := range cells {
		if symbol == "*" {
			mines = append(mines, board.Cell(i))
		}
	}
	height := strings.Count(strings.TrimSpace(picture), "\n") + 1
	layout, err := engine.NewLayout(board.Size{Width: len(cells) / height, Height: height}, mines)
	if err != nil {
		t.Fatal(err)
	}
	return table{engine.NewGame(layout)}
}

func draw(game *engine.Game) string {
	size := game.Layout().Size()
	var picture strings.Builder
	for cell := range board.Cell(size.Cells()) {
		picture.WriteByte(symbols[game.View(cell)])
		if column, _ := size.Locate(cell); column == size.Width {
			picture.WriteByte('\n')
		} else {
			picture.WriteByte(' ')
		}
	}
	return picture.String()
}

func wantView(t *testing.T, game table, picture string) {
	t.Helper()
	want := strings.ReplaceAll(strings.TrimSpace(picture), "\t", "") + "\n"
	if got := draw(game.Game); got != want {
		t.Errorf("the board shows\n%swant\n%s", got, want)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
