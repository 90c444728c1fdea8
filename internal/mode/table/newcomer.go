package table

import (
	"minesweeper/engine"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/play"
	"minesweeper/internal/recording"
)

// welcomeWinner is for a player whose wins are stored, but were not seen here: they came
// with a backup, or from a release that made no offer to teach.
func welcomeWinner(env *mode.Env) {
	if !env.Settings.Welcomed && env.Store.HasWon() {
		env.Welcome()
	}
}

// learnFrom follows the move that ends a game.
func learnFrom(env *mode.Env, ended *recording.Recording, ev *mode.Event) {
	if ended.Stats.Won {
		env.Welcome()
	}
	if env.History != nil { // Where no game is kept, nor are its mistakes.
		aid.Gather(env, ended, ev, nil)
	}
}

// newcomersTip takes the place of any tip about records, which mean nothing before a first win.
func newcomersTip(env *mode.Env, game *play.Game) mode.Tip {
	key := "tip.number"
	switch {
	case game.Status() == engine.Ready:
		key = "tip.marked-safe"
	case game.Origin().Practice:
		key = "tip.second-try"
	case game.Assisted():
		key = "tip.number-assisted"
	}
	return mode.Tip{Text: env.Text.Text(key), Optional: true}
}
