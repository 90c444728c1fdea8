package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// control is a button that does what page.act does for its action.
func control(action string) app.HTMLButton {
	return app.Button().Type("button").DataSet("action", action)
}

// tool is a control with an icon and a label.
func tool(action string, picture icon, label string) app.HTMLButton {
	return control(action).Class("button", "tool").Title("%s", label).Body(picture.svg(), app.Span().Class("label").Text(label))
}

// iconTool is a tool whose label shows only as a tooltip.
func iconTool(action string, picture icon, label string) app.HTMLButton {
	return tool(action, picture, label).Class("icon-only")
}

// levelTitle names a standard level, and spells out any other.
func levelTitle(text *locale.Catalog, level engine.Level) string {
	if level.Standard() {
		return text.Text("level." + play.LevelName(level))
	}
	return levelDetails(text, level)
}

func levelDetails(text *locale.Catalog, level engine.Level) string {
	return text.Text("level.details", "width", level.Width, "height", level.Height, "count", level.Mines)
}

// unseen is text for screen readers only.
func unseen(text string) app.HTMLSpan { return app.Span().Class("unseen").Text(text) }

func textButton(action, label string) app.HTMLButton {
	return control(action).Class("button").Text(label)
}

// levelPicker stands for the row of levels where that has no room.
func levelPicker(text *locale.Catalog, level string) app.UI {
	return control(string(levelDialog)).Class("button", "picker").Body(app.Span().Text(text.Text("level."+level)), iconUnfold.svg())
}
