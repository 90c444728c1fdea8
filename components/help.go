package components

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// helpView teaches the rules with three small pictures, then lists the controls.
type helpView struct {
	app.Compo
	Text *locale.Catalog
}

func (h *helpView) Render() app.UI {
	return app.Div().Class("help").Body(
		app.P().Text(h.Text.Text("help.goal")),
		h.lesson("help.number", "*## #3* #*#"),
		h.lesson("help.flag", "... 11. F1."),
		h.lesson("help.chord", "+++ +1+ ++F"),
		app.P().Class("aside", "spaced").Text(h.Text.Text("help.hint")),
		h.controls("mouse", "open", "flag", "chord"),
		h.controls("touch", "open", "flag", "chord", "zoom"),
		app.P().Class("aside").Text(h.Text.Text("help.flag-mode")),
		app.P().Class("aside", "spaced").Text(h.Text.Text("help.files")),
		app.H3().Text(h.Text.Text("keys.title")),
		&keyListView{Text: h.Text},
		app.Div().Class("presets").Body(textButton(mode.AboutDialog, h.Text.Text("about.title"))),
	)
}

// lesson draws a three-by-three picture: # covered, * mine, F flag, + safe, . empty.
func (h *helpView) lesson(key, picture string) app.UI {
	var tiles []app.UI
	for _, symbol := range strings.ReplaceAll(picture, " ", "") {
		tiles = append(tiles, app.Span().DataSet("tile", string(symbol)))
	}
	return app.Div().Class("lesson").Body(
		app.Div().Class("picture").Aria("hidden", true).Body(tiles...),
		app.P().Text(h.Text.Text(key)),
	)
}

func (h *helpView) controls(device string, moves ...string) app.UI {
	var rows []app.UI
	for _, move := range moves {
		rows = append(rows, figure(h.Text.Text("move."+move), h.Text.Text("help."+device+"."+move)))
	}
	return app.Section().Body(
		app.H3().Text(h.Text.Text("help."+device)),
		app.Dl().Class("controls").Body(rows...),
	)
}
