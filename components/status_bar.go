package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/browser"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// statusBar is the counters, with the controls among them.
type statusBar struct {
	app.Compo
	Text      *locale.Catalog
	Level     string
	MinesLeft int
	Clock     string
	BestTime  string
	Muted     bool
	Tools     *toolBar
}

func (p *page) statusBar() app.UI {
	bar := &statusBar{
		Text:      p.text,
		Level:     play.LevelName(p.game.Kind().Level),
		MinesLeft: p.game.MinesLeft(),
		Clock:     locale.Clock(0),
		Muted:     p.settings.Muted,
		Tools:     p.toolBar(),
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
	speaker := iconSound
	if s.Muted {
		speaker = iconMuted
	}
	return app.Div().Class("status").Body(
		iconTool(string(menuDialog), iconMenu, s.Text.Text("menu.title")).Class("bare", "menu"),
		app.P().Class("mines").Body(
			iconMine.svg(),
			unseen(s.Text.Text("status.mines-left")),
			app.Span().Class("counter").DataSet("value", "mines-left").Text(s.MinesLeft),
			app.Raw(blankDisplay),
		),
		control(string(levelDialog)).Class("button", "picker").Body(
			app.Span().Text(s.Text.Text("level."+s.Level)),
			iconUnfold.svg(),
		),
		s.Tools,
		iconTool("mute", speaker, s.Text.Text("action.mute")).Class("bare", "mute").Aria("pressed", s.Muted),
		app.P().Class("time").Body(
			unseen(s.Text.Text("status.time")),
			app.Span().Class("counter").DataSet("value", "clock").Text(s.Clock),
			app.Raw(blankDisplay),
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
