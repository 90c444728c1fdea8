package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
)

// header is the top row of a wide window. A narrow one has the level and menu
// dialogs in its place.
type header struct {
	Text   *locale.Catalog
	Level  string
	Kind   play.Kind
	Places *placeList
}

func (h *header) Render() app.UI {
	text := h.Text
	var levels []app.UI
	for _, named := range play.StandardLevels() {
		levels = append(levels, control(mode.Level).DataSet("argument", named.Name).
			Aria("pressed", named.Name == h.Level).Text(text.Text("level."+named.Name)))
	}
	levels = append(levels,
		control(mode.Level).DataSet("argument", play.Fit).Aria("pressed", h.Level == play.Fit).Text(text.Text("level.fit")),
		control(mode.CustomDialog).Aria("pressed", h.Level == "custom").Text(text.Text("level.custom")))

	return box("header", "top",
		words("h1", "", text.Text("app.name")),
		tag("div").Class("segments").Role("group").Aria("label", text.Text("level.title")).Body(levels...),
		levelPicker(text, h.Level),
		rulesButton(text, h.Kind),
		box("nav", "links", h.Places.menuItems()...),
	)
}
