package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/controller"
	"minesweeper/internal/locale"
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

// placeList draws a phone's row. It has no more of the View than it needs, so a game's start and end do not render it again.
type placeList struct {
	Text       *locale.Catalog
	Streak     int
	CanInstall bool
}

func placesOf(view controller.View) *placeList {
	return &placeList{Text: view.Text, Streak: view.Streak, CanInstall: view.CanInstall}
}

func (l *placeList) Render() app.UI { return box("div", "places", l.buttons()[:placesInRow]...) }

func (l *placeList) buttons() (buttons []app.UI) {
	for _, p := range places {
		badge := nothing()
		if p.control == mode.DailyDialog && l.Streak > 0 {
			badge = tag("span").Class("badge").DataSet("value", "streak").Text(l.Streak)
		}
		label := l.Text.Text(p.key)
		buttons = append(buttons, control(p.control).Class("button", "place").Title("%s", label).
			Body(p.icon.svg(), words("span", "label", label), badge))
	}
	return buttons
}

// menuItems is the places, and then the rest.
func (l *placeList) menuItems() []app.UI {
	items := append(l.buttons(),
		tool(mode.SettingsDialog, iconSliders, l.Text.Text("settings.title")),
		tool(mode.HelpDialog, iconHelp, l.Text.Text("help.title")),
	)
	if l.CanInstall {
		items = append(items, tool(mode.InstallApp, iconInstall, l.Text.Text("action.install")))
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
		box("div", "choices", append(placesOf(m.View).menuItems(), tool(mode.AboutDialog, iconMine, text.Text("about.title")))...),
		box("div", "buttons board-tools",
			tool(mode.Odds, iconPercent, oddsLabel(text, m.View.OddsShown)),
			iconTool(mode.ZoomOut, iconMinus, text.Text("action.zoom-out")),
			iconTool(mode.ZoomIn, iconPlus, text.Text("action.zoom-in")),
		),
	)
}
