package components

import (
	"strconv"

	"minesweeper/engine/replay"
	"minesweeper/internal/mode"
	"minesweeper/internal/platform/browser"
)

// blankTrail is one cell large, and draws beyond itself: a line, a dot for each
// left click or chord, and a square for each flag.
const blankTrail = `<svg class="trail" viewBox="0 0 1 1" aria-hidden="true"><path/><path/><path/></svg>`

// trail draws the recorded pointer's path.
type trail struct {
	first *replay.Event
	count int
}

func (t *trail) show(path mode.Trail) {
	now := trail{count: len(path.Events)}
	if now.count > 0 {
		now.first = &path.Events[0]
	}
	if now == *t {
		return
	}
	*t = now
	var line, dots, squares []byte
	place := func(to []byte, command byte, event replay.Event) []byte {
		to = strconv.AppendFloat(append(to, command), float64(event.X)/float64(path.CellSize), 'f', 2, 32)
		return strconv.AppendFloat(append(to, ' '), float64(event.Y)/float64(path.CellSize), 'f', 2, 32)
	}
	command := byte('M')
	for _, event := range path.Events {
		line, command = place(line, command, event), 'L'
		switch event.Kind {
		case replay.LeftRelease, replay.MiddleRelease:
			dots = append(place(dots, 'M', event), "h0"...)
		case replay.RightPress:
			squares = append(place(squares, 'M', event), "h0"...)
		}
	}
	for i, outline := range [][]byte{line, dots, squares} {
		browser.Find(".trail :nth-child("+strconv.Itoa(i+1)+")").SetAttribute("d", string(outline))
	}
}
