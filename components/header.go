package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// header is the top row of a wide window. A narrow one has the level and menu
// dialogs in its place.
type header struct {
	app.Compo
	Text       *locale.Catalog
	Level      string
	Logic      generator.Logic
	CanInstall bool
}

func (h *header) Render() app.UI {
	var levels []app.UI
	for _, named := range play.StandardLevels() {
		levels = append(levels, control("level").DataSet("argument", named.Name).
			Aria("pressed", named.Name == h.Level).Text(h.Text.Text("level."+named.Name)))
	}
	levels = append(levels, control(string(customDialog)).Aria("pressed", h.Level == "custom").Text(h.Text.Text("level.custom")),
		control(string(dailyDialog)).Aria("pressed", h.Level == "daily").Text(h.Text.Text("level.daily")))

	return app.Header().Class("top").Body(
		app.H1().Text(h.Text.Text("app.name")),
		app.Div().Class("segments").Role("group").Aria("label", h.Text.Text("level.title")).Body(levels...),
		levelPicker(h.Text, h.Level),
		noGuessSwitch(h.Text, h.Logic),
		app.Nav().Class("links").Body(menuItems(h.Text, h.CanInstall)...),
	)
}

func menuItems(text *locale.Catalog, canInstall bool) []app.UI {
	items := []app.UI{
		tool("open-file", iconFile, text.Text("file.open")),
		tool(string(recordsDialog), iconTrophy, text.Text("records.title")),
		tool(string(settingsDialog), iconSliders, text.Text("settings.title")),
		tool(string(helpDialog), iconHelp, text.Text("help.title")),
	}
	if canInstall {
		items = append(items, tool("install", iconInstall, text.Text("action.install")))
	}
	return items
}
