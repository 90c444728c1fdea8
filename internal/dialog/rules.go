package dialog

import (
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

// Rules offers the rules and their difficulty, which are the table's controls, and the Strict switch.
type Rules struct {
	Env  *mode.Env
	Game *play.Game
}

// RulesView is the rules of the next game.
type RulesView struct {
	// Chosen keeps Strict even under Classic rules, which ignore it.
	Chosen play.Kind
	// Later says that the switch has come too late for the game on the table.
	Later bool
}

// Handle implements mode.Dialog.
func (d Rules) Handle(action mode.Action, ev *mode.Event) bool {
	field, ok := action.(mode.Input)
	if ok && field.Name == "strict" && field.Checked != d.Env.Settings.Kind.Strict {
		d.Env.ChangeSettings(func(s *store.Settings) { s.Kind.Strict = field.Checked })
		ev.Then(mode.DealingChanged)
	}
	return ok
}

// View implements mode.Dialog.
func (d Rules) View() any {
	chosen, game := d.Env.Settings.Kind.Play(), d.Game
	return RulesView{Chosen: chosen, Later: game.Dealt() && game.Kind().Strict != chosen.Dealt().Strict}
}
