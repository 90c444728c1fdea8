package components

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// helpView has this device's controls, and the rules in three small pictures. Other devices' controls are folded.
type helpView struct {
	Text       *locale.Catalog
	TouchFirst bool
}

func (h *helpView) Render() app.UI {
	text := h.Text
	own, other := "mouse", "touch"
	if h.TouchFirst {
		own, other = other, own
	}
	return box("div", "help",
		words("p", "", text.Text("help.goal")),
		words("h3", "", text.Text("help."+own)),
		h.controls(own),
		h.lesson("help.number", "*## #3* #*#"),
		h.lesson("help.flag", "... 11. F1."),
		h.lesson("help.chord", "+++ +1+ ++F"),
		words("p", "aside spaced", text.Text("help.hint")),
		words("p", "aside spaced", text.Text("help.files")),
		box("details", "", words("summary", "", text.Text("keys.title")), part(&keyListView{Text: text})),
		box("details", "", words("summary", "", text.Text("help."+other)), h.controls(other)),
		box("div", "presets", textButton(mode.AboutDialog, text.Text("about.title"))),
	)
}

// lesson draws a three-by-three picture: # covered, * mine, F flag, + safe, . empty.
func (h *helpView) lesson(key, picture string) app.UI {
	var tiles []app.UI
	for _, symbol := range strings.ReplaceAll(picture, " ", "") {
		tiles = append(tiles, tag("span").DataSet("tile", string(symbol)))
	}
	return box("div", "lesson",
		tag("div").Class("picture").Aria("hidden", true).Body(tiles...),
		words("p", "", h.Text.Text(key)),
	)
}

func (h *helpView) controls(device string) app.UI {
	moves, aside := []string{"open", "flag", "chord"}, nothing()
	if device == "touch" {
		moves, aside = append(moves, "zoom"), words("p", "aside", h.Text.Text("help.flag-mode"))
	}
	var rows []app.UI
	for _, move := range moves {
		rows = append(rows, figure(h.Text.Text("move."+move), h.Text.Text("help."+device+"."+move)))
	}
	return box("div", "", box("dl", "controls", rows...), aside)
}
