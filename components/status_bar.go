package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/browser"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// statusBar is the counters and the controls of the game itself.
type statusBar struct {
	app.Compo
	Text      *locale.Catalog
	Level     string
	MinesLeft int
	Clock     string
	BestTime  string
	Running   bool
	Paused    bool
}

func (p *page) statusBar() app.UI {
	bar := &statusBar{
		Text:      p.text,
		Level:     play.LevelName(p.game.Kind().Level),
		MinesLeft: p.game.MinesLeft(),
		Clock:     locale.Clock(0),
		Running:   p.game.Running(),
		Paused:    p.game.Paused(),
	}
	if !p.loading {
		bar.Clock = locale.Clock(p.game.Elapsed(browser.Now()))
	}
	if len(p.best) > 0 {
		bar.BestTime = p.text.Seconds(p.best[0].Time())
	}
	return bar
}

func (s *statusBar) Render() app.UI {
	return app.Div().Class("status").Body(
		app.P().Class("mines").Body(
			iconMine.svg(),
			unseen(s.Text.Text("status.mines-left")),
			app.Span().Class("counter").DataSet("value", "mines-left").Text(s.MinesLeft),
		),
		control(string(levelDialog)).Class("button", "picker").Body(
			app.Span().Text(s.Text.Text("level."+s.Level)),
			iconUnfold.svg(),
		),
		app.Div().Class("tools").Body(
			tool("new-game", iconNew, s.Text.Text("action.new-game")).Class("primary"),
			s.pauseControl(),
			tool(string(menuDialog), iconMenu, s.Text.Text("menu.title")),
		),
		app.P().Class("time").Body(
			unseen(s.Text.Text("status.time")),
			app.Span().Class("counter").DataSet("value", "clock").Text(s.Clock),
			app.If(s.BestTime != "", func() app.UI {
				return app.Span().Class("best").Body(
					iconTrophy.svg(),
					unseen(s.Text.Text("status.best")),
					app.Span().DataSet("value", "best-time").Text(s.BestTime),
				)
			}),
		),
	)
}

func (s *statusBar) pauseControl() app.UI {
	if s.Paused {
		return tool("resume", iconResume, s.Text.Text("action.resume")).Class("pause")
	}
	// Not the disabled attribute, which would drop the focus when a game ends.
	return tool("pause", iconPause, s.Text.Text("action.pause")).Class("pause").Aria("disabled", !s.Running)
}
