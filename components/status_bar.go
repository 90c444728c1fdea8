package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
)

// statusBar is the counters, with the controls among them.
func (p *page) statusBar() app.UI {
	text, speaker, tools := p.text, iconSound, app.UI(p.toolBar())
	if p.settings.Muted {
		speaker = iconMuted
	}
	if p.study != nil {
		tools = p.viewerTools()
	}
	return app.Div().Class("status").Body(
		iconTool(string(menuDialog), iconMenu, text.Text("menu.title")).Class("bare", "menu"),
		app.P().Class("mines").Body(
			iconMine.svg(),
			unseen(text.Text("status.mines-left")),
			app.Span().Class("counter").DataSet("value", "mines-left").Text(p.scene().MinesLeft()),
			app.Raw(blankDisplay),
		),
		levelPicker(text, p.levelName()),
		tools,
		iconTool("mute", speaker, text.Text("action.mute")).Class("bare", "mute").Aria("pressed", p.settings.Muted),
		p.times(),
	)
}

func (p *page) times() app.UI {
	clock, best := locale.Clock(0), app.Text("")
	if !p.loading {
		clock = locale.Clock(p.sceneTime(browser.Now()))
	}
	if len(p.best) > 0 && p.study == nil && p.game.Origin().Daily == "" {
		best = app.Span().Class("best").Body(
			iconTrophy.svg(),
			unseen(p.text.Text("status.best")),
			app.Span().DataSet("value", "best-time").Text(p.text.Seconds(p.best[0].Time())),
		)
	}
	return app.P().Class("time").Body(
		unseen(p.text.Text("status.time")),
		app.Span().Class("counter").DataSet("value", "clock").Text(clock),
		app.Raw(blankDisplay),
		best,
	)
}
