package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"minesweeper/internal/play"
)

// drawBoard never lets a row wrap. Where the board is too wide, the digits of
// each column's number are stacked, which fits Expert into 80 characters; where
// it is still too wide, it is drawn in bands of columns.
func (s *screen) drawBoard(game *play.Game) {
	size := game.Size()
	g := grid{margin: digits(size.Height) + 1, cellWidth: digits(size.Width)}
	perBand := size.Width
	if width := s.width(); width > 0 && g.columnsIn(width) < size.Width {
		g.cellWidth = 1
		perBand = max(1, g.columnsIn(width))
	}
	for g.first = 1; g.first <= size.Width; g.first += perBand {
		if g.first > 1 {
			s.println("")
		}
		g.last = min(g.first+perBand-1, size.Width)
		s.drawColumnNumbers(g)
		for row := 1; row <= size.Height; row++ {
			s.drawRow(game, g, row)
		}
	}
}

// A grid is the measures of one band of columns.
type grid struct {
	margin      int // the width of a row's number and the gap after it
	cellWidth   int // without the space before each cell
	first, last int
}

func (g grid) columnsIn(width int) int { return (width - g.margin) / (g.cellWidth + 1) }

func (s *screen) drawColumnNumbers(g grid) {
	length := max(digits(g.last), g.cellWidth)
	for at := 0; at < length; at += g.cellWidth {
		line := strings.Repeat(" ", g.margin)
		for column := g.first; column <= g.last; column++ {
			line += " " + fmt.Sprintf("%*d", length, column)[at:at+g.cellWidth]
		}
		s.println(s.paint(faint, line))
	}
}

func (s *screen) drawRow(game *play.Game, g grid, row int) {
	fmt.Fprint(s.out, s.paint(faint, fmt.Sprintf("%*d ", g.margin-1, row)))
	gap := strings.Repeat(" ", g.cellWidth)
	for column := g.first; column <= g.last; column++ {
		sym := symbolAt(game, game.Size().At(column, row))
		fmt.Fprint(s.out, gap, s.paint(sym.style, sym.text))
	}
	s.println("")
}

func digits(n int) int { return len(strconv.Itoa(n)) }
