package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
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
		levels = append(levels, control(mode.Level).DataSet("argument", named.Name).
			Aria("pressed", named.Name == h.Level).Text(h.Text.Text("level."+named.Name)))
	}
	levels = append(levels, control(mode.CustomDialog).Aria("pressed", h.Level == "custom").Text(h.Text.Text("level.custom")),
		control(mode.DailyDialog).Aria("pressed", h.Level == "daily").Text(h.Text.Text("level.daily")))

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
		tool(mode.OpenFile, iconFile, text.Text("file.open")),
		tool(mode.RecordsDialog, iconTrophy, text.Text("records.title")),
		tool(mode.SettingsDialog, iconSliders, text.Text("settings.title")),
		tool(mode.HelpDialog, iconHelp, text.Text("help.title")),
	}
	if canInstall {
		items = append(items, tool(mode.InstallApp, iconInstall, text.Text("action.install")))
	}
	return items
}
