package table

import (
	"time"

	"minesweeper/internal/input"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
)

// runOn is how long a hand may go on with what it was doing, after that has come to mean something else.
const runOn = 500 * time.Millisecond

// shortcutOf is the control that a key or a click stands for on the table, or else
// mode.NoControl. The game last changed so long ago.
func shortcutOf(action mode.Action, game *play.Game, still time.Duration) mode.Press {
	switch action := action.(type) {
	case mode.Gesture:
		if action.Middle && game.Status().Over() && still > runOn {
			return mode.Press{Control: mode.NewGame}
		}
	case mode.Key:
		if action.Command.IsLevel() {
			return mode.Press{Control: mode.Level, Argument: string(action.Command)}
		}
		if action.Command == input.Reveal && game.Paused() {
			return mode.Press{Control: mode.Resume}
		}
	}
	return mode.Press{}
}
