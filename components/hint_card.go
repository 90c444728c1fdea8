package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/locale"
)

// hintCard words the step of a hint that the board shows.
type hintCard struct {
	app.Compo
	Text *locale.Catalog
	Step hint.Step
	// Number counts from 1 to Of. Both are 0 while the worker thinks.
	Number, Of  int
	CostsRecord bool
	OddsLabel   string
}

func (p *page) hintCard() app.UI {
	step, _ := p.hints.current()
	if p.study != nil {
		step.Open = board.Nowhere
	}
	return &hintCard{
		Text: p.text, Step: step, Number: p.hints.number(), Of: len(p.hints.steps),
		CostsRecord: p.hints.costsRecord, OddsLabel: p.oddsLabel(),
	}
}

func (h *hintCard) Render() app.UI {
	words := app.Div().Class("words").TabIndex(0).Role("group").Aria("label", h.Text.Text("action.hint"))
	if h.Of == 0 {
		words.Body(app.P().Class("thinking").Text(h.Text.Text("advice.thinking")), h.cost())
	} else {
		words.Body(app.Div().DataSet("value", "hint").Body(h.words()...), h.cost())
	}
	return app.Section().Class("card", "hint").Body(
		words,
		app.Div().Class("card-tools").Body(
			h.onward(),
			iconTool("hint-odds", iconPercent, h.OddsLabel),
			iconTool("close-hint", iconClose, h.Text.Text("action.close")).Class("bare"),
		),
	)
}

func (h *hintCard) words() []app.UI {
	words := []app.UI{app.H2().Text(h.Step.Title), app.Text(" "), app.P().Text(h.Step.Text)}
	if len(h.Step.Reasons) > 0 {
		var reasons []app.UI
		for _, reason := range h.Step.Reasons {
			reasons = append(reasons, app.Li().Text(reason))
		}
		words = append(words, app.Ol().Body(reasons...))
	}
	return words
}

func (h *hintCard) cost() app.UI {
	if !h.CostsRecord || h.Number > 1 {
		return app.Text("")
	}
	return app.P().Class("remark").Text(h.Text.Text("advice.costs-record"))
}

// onward is one button throughout, so that it keeps the focus from step to step.
func (h *hintCard) onward() app.UI {
	switch {
	case h.Number < h.Of || h.Of == 0:
		return control("next-hint").Class("button").Text(h.Text.Text("advice.next"))
	case h.Step.Open != board.Nowhere:
		return control("open-hinted").Class("button", "primary").Text(h.Text.Text("advice.open"))
	}
	return app.Text("")
}

// oddsKey says what the overlay's numbers are.
type oddsKey struct {
	app.Compo
	Text                              *locale.Catalog
	Waiting, Approximate, CostsRecord bool
}

func (p *page) oddsKey() *oddsKey {
	return &oddsKey{
		Text: p.text, Waiting: p.oddsMustWait(), Approximate: p.odds.approximate, CostsRecord: p.hints.costsRecord,
	}
}

func (o *oddsKey) text() string {
	key := "odds.key"
	if o.Waiting {
		key = "odds.waiting"
	} else if o.Approximate {
		key = "odds.approximate"
	}
	if o.CostsRecord || o.Waiting {
		return o.Text.Text(key) + " " + o.Text.Text("advice.costs-record")
	}
	return o.Text.Text(key)
}

func (o *oddsKey) Render() app.UI {
	return app.Div().Class("card", "strip", "odds-key").Body(
		app.P().Text(o.text()),
		iconTool("hide-odds", iconClose, o.Text.Text("odds.hide")).Class("bare"),
	)
}
