package format

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

// chordLeftClicks turns each left click on an open number into a middle click,
// which chords by the ordinary rules. Only playing the game tells which they are.
func chordLeftClicks(layout *engine.Layout, cellSize int, events []replay.Event) {
	game := engine.NewGame(layout)
	var mouse replay.Mouse
	marks, sinceRelease := false, 0
	for i, event := range events {
		marks = marks != (event.Kind == replay.MarksToggled)
		if action, acts := mouse.Step(event.Kind); acts {
			cell := cellUnder(event, layout.Size(), cellSize)
			if view := game.View(cell); action == engine.Open && view.IsOpen() && view != 0 {
				action = engine.Chord
				makeMiddleClick(events[sinceRelease : i+1])
			} else if action == engine.Flag && marks {
				action = engine.Mark
			}
			game.Apply(engine.Move{Action: action, At: cell})
		}
		if event.Kind == replay.LeftRelease {
			sinceRelease = i + 1
		}
	}
}

func cellUnder(event replay.Event, size board.Size, cellSize int) board.Cell {
	if event.X < 0 || event.Y < 0 {
		return board.Nowhere
	}
	return size.At(event.X/cellSize+1, event.Y/cellSize+1)
}

// makeMiddleClick takes the events of one left click, up to its release.
func makeMiddleClick(events []replay.Event) {
	for i, event := range events {
		switch event.Kind {
		case replay.LeftPress:
			events[i].Kind = replay.MiddlePress
		case replay.LeftRelease:
			events[i].Kind = replay.MiddleRelease
		}
	}
}
