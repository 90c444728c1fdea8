package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/controller"
	"minesweeper/internal/mode"
)

// A place is somewhere to go from the game.
type place struct {
	control mode.Control
	icon    icon
	key     string
}

// places is shared by the header, a phone's row and the menu.
var places = []place{
	{mode.DailyDialog, iconCalendar, "place.daily"},
	{mode.LearnDialog, iconLearn, "learn.title"},
	{mode.AnalysePlace, iconAnalyse, "analyse.title"},
	{mode.RecordsDialog, iconTrophy, "records.title"},
}

// placesInRow is how many of them a phone shows above its board.
const placesInRow = 3

func placeButtons(view controller.View) (buttons []app.UI) {
	for _, p := range places {
		badge := nothing()
		if p.control == mode.DailyDialog && view.Streak > 0 {
			badge = tag("span").Class("badge").DataSet("value", "streak").Text(view.Streak)
		}
		label := view.Text.Text(p.key)
		buttons = append(buttons, control(p.control).Class("button", "place").Title("%s", label).
			Body(p.icon.svg(), words("span", "label", label), badge))
	}
	return buttons
}

func placeRow(view controller.View) app.UI {
	return box("div", "places", placeButtons(view)[:min(placesInRow, len(places))]...)
}

// menuItems is the places, and then the rest.
func menuItems(view controller.View) []app.UI {
	items := append(placeButtons(view),
		tool(mode.SettingsDialog, iconSliders, view.Text.Text("settings.title")),
		tool(mode.HelpDialog, iconHelp, view.Text.Text("help.title")),
	)
	if view.CanInstall {
		items = append(items, tool(mode.InstallApp, iconInstall, view.Text.Text("action.install")))
	}
	return items
}

// menuView holds what a narrow screen has no room for.
type menuView struct {
	View controller.View
}

func (m *menuView) Render() app.UI {
	text := m.View.Text
	return box("div", "",
		box("div", "choices", append(menuItems(m.View), tool(mode.AboutDialog, iconMine, text.Text("about.title")))...),
		box("div", "buttons board-tools",
			tool(mode.Odds, iconPercent, oddsLabel(text, m.View.OddsShown)),
			iconTool(mode.ZoomOut, iconMinus, text.Text("action.zoom-out")),
			iconTool(mode.ZoomIn, iconPlus, text.Text("action.zoom-in")),
		),
	)
}
