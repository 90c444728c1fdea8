package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
)

// panel is the place beside the board where the page talks to the player.
func (p *page) panel() app.UI {
	notice, message := app.Text(""), app.Text("")
	if p.notice != nil {
		notice = &noticeCard{Text: p.text, Message: p.notice.In(p.text)}
	}
	switch status := p.game.Status(); {
	case p.loading:
		message = &loadingCard{Text: p.text}
	case p.study != nil && p.hints.presses > 0:
		message = p.hintCard()
	case p.study != nil && p.study.playback != nil && !p.study.forWhy:
		message = p.viewerCard()
	case p.study != nil && p.odds.on:
		message = p.oddsKey()
	case p.study != nil:
	case status.Over():
		message = p.resultCard()
	case p.search != nil:
		message = p.searchCard()
	case p.game.Paused():
	case p.hints.presses > 0:
		message = p.hintCard()
	case p.odds.on:
		message = p.oddsKey()
	case status == engine.Ready && p.notice == nil:
		message = p.firstMoveTip()
	case p.game.Assisted():
		message = app.P().Class("tip").Text(p.text.Text("tip.assisted"))
	case p.game.Origin().Practice:
		message = app.P().Class("tip").Text(p.text.Text("tip.practice"))
	case !p.settings.KnowsHelp && len(p.best) == 0 && p.notice == nil:
		message = app.P().Class("tip").Text(p.text.Text("tip.hint"))
	}
	return app.Div().Class("panel").Body(notice, message, &zoomBar{Text: p.text})
}

func (p *page) firstMoveTip() app.UI {
	tip := app.P().Class("tip")
	switch {
	case p.game.Assisted():
		return tip.Text(p.text.Text("tip.assisted"))
	case p.updated && !p.game.Dealt():
		return tip.Text(p.text.Text("tip.updated"))
	case p.settings.FlagMode:
		return tip.Text(p.text.Text("tip.flag-mode"))
	case p.game.Origin().Daily != "":
		return tip.Text(p.dailyTip())
	case p.game.Start() != board.Nowhere:
		return tip.Text(p.text.Text("tip.marked-start"))
	case p.game.Known():
		return tip.Text(p.text.Text("tip.fixed-mines"))
	case p.game.Kind().Logic != generator.Luck:
		return tip.Text(p.text.Text("tip.no-guess"))
	}
	return tip.Body(
		app.Span().Class("for-mouse").Text(p.text.Text("tip.mouse")),
		app.Span().Class("for-touch").Text(p.text.Text("tip.touch")),
	)
}

// noticeCard reports bad input or a fault.
type noticeCard struct {
	app.Compo
	Text    *locale.Catalog
	Message string
}

func (n *noticeCard) Render() app.UI {
	return app.Div().Class("card", "strip", "notice").Body(
		app.P().Role("alert").Text(n.Message),
		iconTool("dismiss", iconClose, n.Text.Text("action.close")).Class("bare"),
	)
}

// loadingCard is only ever prerendered. The boot script moves its bar, and
// uncovers one of its messages if the game cannot start.
type loadingCard struct {
	app.Compo
	Text *locale.Catalog
}

func (l *loadingCard) Render() app.UI {
	failure := func(cause string) app.HTMLDiv {
		return app.Div().Class("card", "strip", "notice").DataSet("failure", cause).Hidden(true)
	}
	retry := func() app.UI {
		return app.Button().Type("button").Class("button", "primary").Text(l.Text.Text("boot.retry"))
	}
	return app.Div().Body(
		app.Label().Class("loading").Body(app.Span().Text(l.Text.Text("boot.loading")), app.Progress().Value(0)),
		app.NoScript().Body(app.P().Class("card", "strip", "notice").Role("alert").Text(l.Text.Text("boot.no-script"))),
		failure("no-wasm").Body(app.P().Text(l.Text.Text("boot.no-wasm"))),
		failure("download").Body(app.P().Text(l.Text.Text("boot.download")), retry()),
		failure("fault").Body(app.P().Text(l.Text.Text("boot.fault")), retry()),
	)
}
