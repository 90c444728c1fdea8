package browsertest

import (
	"fmt"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/format"
)

// repaintPatience bounds the wait for a page that is already running to show a move.
const repaintPatience = 5 * time.Second

// waitStatus waits for the game to be "ready", "playing", "paused", "won" or "lost".
func (tb *tab) waitStatus(status string) {
	tb.t.Helper()
	tb.waitFor(fmt.Sprintf(`document.querySelector("[data-status]").dataset.status === %q`, status))
}

// cell returns the centre of a cell, counted from 1, scrolling it into view if need be.
func (tb *tab) cell(column, row int) point {
	tb.t.Helper()
	return tb.reach(fmt.Sprintf(`(grid => grid.querySelectorAll("button")[%d * grid.ariaColCount + %d])
		(document.querySelector("[role=grid]"))`, row-1, column-1))
}

// board draws the board as the player sees it: # covered, F flag, ? question,
// a digit, * mine, X exploded, ! wrong flag.
func (tb *tab) board() string {
	tb.t.Helper()
	return eval[string](tb, `(grid => {
		const symbols = {covered: "#", flag: "F", question: "?", mine: "*", exploded: "X", "wrong-flag": "!"};
		return [...grid.querySelectorAll("button")]
			.map(({dataset: {state}}, i) => (symbols[state] ?? state) + ((i + 1) % grid.ariaColCount ? " " : "\n"))
			.join("").trim();
	})(`+tb.find("[role=grid]")+`)`)
}

// wantBoard waits for the board to match a picture drawn as by board.
func (tb *tab) wantBoard(picture string) {
	tb.t.Helper()
	var lines []string
	for _, row := range pictureRows(picture) {
		lines = append(lines, strings.Join(row, " "))
	}
	want := strings.Join(lines, "\n")
	if !poll(repaintPatience, func() bool { return tb.board() == want }) {
		tb.t.Fatalf("the board is\n%s\nwant\n%s", tb.board(), want)
	}
}

// boardLink returns the fragment that opens a layout drawn with * for a mine and . for a safe cell.
func boardLink(picture string) string {
	rows := pictureRows(picture)
	size := board.Size{Width: len(rows[0]), Height: len(rows)}
	var mines []board.Cell
	for y, row := range rows {
		if len(row) != size.Width {
			panic("the rows of a layout differ in length:" + picture)
		}
		for x, symbol := range row {
			if symbol == "*" {
				mines = append(mines, board.Cell(y*size.Width+x))
			}
		}
	}
	layout, err := engine.NewLayout(size, mines)
	if err != nil {
		panic(err)
	}
	return "#board=" + format.Board{Layout: layout, Start: board.Nowhere}.ID()
}

// pictureRows splits a picture into symbols, ignoring all spacing.
func pictureRows(picture string) [][]string {
	var rows [][]string
	for line := range strings.Lines(strings.TrimSpace(picture)) {
		rows = append(rows, strings.Split(strings.Join(strings.Fields(line), ""), ""))
	}
	return rows
}
