// Package analysis is the mode of a position with no game behind it.
package analysis

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/play"
)

// Analysis shows a position with its odds.
type Analysis struct {
	env     *mode.Env
	diagram *play.Diagram
	hint    aid.Hint
	odds    aid.Odds
}

// Tools is the controls of a position.
type Tools struct{}

// New waits for mode.Entered.
func New(env *mode.Env, diagram *play.Diagram) *Analysis {
	return &Analysis{env: env, diagram: diagram, hint: aid.Hint{Env: env}, odds: aid.Odds{Env: env}}
}

// Handle implements mode.Mode.
func (a *Analysis) Handle(action mode.Action, ev *mode.Event) bool {
	switch action {
	case mode.Entered:
		a.odds.Toggle(a.diagram, ev)
	case mode.Left:
		a.hint.Close(ev)
		a.odds.Hide(ev)
	case mode.LanguageChanged:
		a.hint.Reword(ev)
	}
	press, pressed := action.(mode.Press)
	return pressed && a.press(press.Control, ev)
}

func (a *Analysis) press(control mode.Control, ev *mode.Event) bool {
	switch control {
	case mode.Hint, mode.NextHint:
		a.hint.Next(a.diagram, ev)
	case mode.Odds, mode.HintOdds, mode.HideOdds:
		if a.odds.Toggle(a.diagram, ev); a.odds.Shown() {
			a.hint.Close(ev)
		}
	case mode.CloseHint, mode.Cancel, mode.CloseViewer:
		if !a.hint.Open() || control == mode.CloseViewer {
			ev.Then(mode.Press{Control: mode.Dismiss}) // A notice would seem to be about the game.
			ev.Then(mode.Leave{})
		}
		a.hint.Close(ev)
	case mode.ReadStatus:
		ev.Speech = a.env.Text.Text("viewer.status", "mines", a.diagram.MinesLeft(), "time", locale.Clock(0))
	default:
		return false
	}
	return true
}

// Scene implements mode.Mode.
func (a *Analysis) Scene(time.Duration) mode.Scene {
	scene := mode.Scene{
		Cells: a.diagram, Marks: a.odds.Contradiction(), Odds: a.odds.Percents(),
		Status: engine.Playing.String(), MinesLeft: a.diagram.MinesLeft(),
	}
	if step, ok := a.hint.Step(); ok {
		scene.Marks = step.Marks
	}
	return scene
}

// View implements mode.Mode.
func (a *Analysis) View() mode.View {
	level := engine.Level{Size: a.diagram.Size(), Mines: a.diagram.Position().Mines()}
	view := mode.View{Name: "position", Level: play.LevelName(level), OddsShown: a.odds.Shown(), Tools: Tools{}}
	switch {
	case a.hint.Open():
		view.Card = a.hint.Card()
	case a.odds.Shown():
		view.Card = a.odds.Card()
	}
	return view
}
