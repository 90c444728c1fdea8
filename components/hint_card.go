package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
)

// hintCard words the step of a hint that the board shows.
type hintCard struct {
	Text *locale.Catalog
	aid.HintCard
	OddsShown bool
}

func (h *hintCard) Render() app.UI {
	said := cardWords(h.Text.Text("action.hint"))
	lesson, besideTools := lessonLink(h.Text, h.Step.Lesson), nothing()
	if h.Number == h.Of && !h.Playable { // The buttons' row would be all but empty.
		besideTools, lesson = lesson, nothing()
	}
	if h.Of == 0 {
		said.Body(words("p", "thinking", h.Text.Text("advice.thinking")), h.cost())
	} else {
		said.Body(tag("div").DataSet("value", "hint").Body(stepWords(h.Step.Title, h.Step.Text, h.Step.Reasons)...), h.cost(), lesson)
	}
	return box("section", "card hint",
		said,
		box("div", "card-tools",
			h.onward(),
			h.flagIt(),
			besideTools,
			iconTool(mode.HintOdds, iconPercent, oddsLabel(h.Text, h.OddsShown)),
			iconTool(mode.CloseHint, iconClose, h.Text.Text("action.close")).Class("bare"),
		),
	)
}

func stepWords(title, text string, reasons []string) []app.UI {
	said := []app.UI{words("h2", "", title), app.Text(" "), words("p", "", text)}
	if len(reasons) > 0 {
		var items []app.UI
		for _, reason := range reasons {
			items = append(items, words("li", "", reason))
		}
		said = append(said, box("ol", "", items...))
	}
	return said
}

func (h *hintCard) cost() app.UI {
	if h.Caveat == "" {
		return nothing()
	}
	return words("p", "remark", h.Caveat)
}

// onward is one button throughout, so that it keeps the focus from step to step.
func (h *hintCard) onward() app.UI {
	switch {
	case h.Number < h.Of || h.Of == 0:
		return textButton(mode.NextHint, h.Text.Text("advice.next"))
	case h.Playable && h.Step.Open != board.Nowhere:
		return control(mode.OpenHinted).Class("button", "primary").Text(h.Text.Text("advice.open"))
	}
	return nothing()
}

func (h *hintCard) flagIt() app.UI {
	switch h.ToFlag {
	case 0:
		return nothing()
	case 1:
		return textButton(mode.FlagHinted, h.Text.Text("advice.flag"))
	}
	return textButton(mode.FlagHinted, h.Text.Text("advice.flag-all"))
}

// oddsKey says what the overlay's numbers are.
type oddsKey struct {
	Text *locale.Catalog
	Key  string
}

func (o *oddsKey) Render() app.UI {
	return box("div", "card strip odds-key",
		words("p", "", o.Key),
		iconTool(mode.HideOdds, iconClose, o.Text.Text("odds.hide")).Class("bare"),
	)
}
