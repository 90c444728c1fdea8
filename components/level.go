package components

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/input/typed"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
)

// levelView offers the presets and the custom form, and on a narrow screen the
// standard levels too.
type levelView struct {
	app.Compo
	Text *locale.Catalog
	dialog.LevelsView
	Kind play.Kind
}

func (l *levelView) Render() app.UI {
	var parts []app.UI
	if l.Standard {
		parts = append(parts, l.standardLevels(), app.H3().Text(l.Text.Text("custom.title")))
	}
	return app.Div().Body(append(parts, l.form(), app.H3().Text(l.Text.Text("custom.presets")), l.presets())...)
}

func (l *levelView) standardLevels() app.UI {
	var choices []app.UI
	for _, named := range play.StandardLevels() {
		choices = append(choices, control(mode.Level).Class("button").DataSet("argument", named.Name).
			Aria("pressed", named.Level == l.Current).Body(
			app.Span().Text(figures.LevelTitle(l.Text, named.Level)),
			app.Small().Text(figures.LevelDetails(l.Text, named.Level)),
		))
	}
	choices = append(choices, control(mode.Level).Class("button").DataSet("argument", play.Fit).Aria("pressed", l.Current == l.Fit).Body(
		app.Span().Text(l.Text.Text("level.fit")), app.Small().Text(l.Text.Text("level.fit.note")),
	))
	return app.Div().Class("choices").Body(append(choices, textButton(mode.DailyDialog, l.Text.Text("daily.title")), rulesButton(l.Text, l.Kind))...)
}

func (l *levelView) presets() app.UI {
	var choices []app.UI
	for i, level := range play.Presets() {
		choices = append(choices, control(mode.Preset).Class("button").DataSet("argument", i).
			Aria("pressed", level == l.Current).Text(figures.LevelDetails(l.Text, level)))
	}
	return app.Div().Class("presets").Body(choices...)
}

func (l *levelView) form() app.UI {
	return app.Form().Class("custom").NoValidate(true).Body(
		l.field(typed.Width, l.Initial.Width),
		l.field(typed.Height, l.Initial.Height),
		l.field(typed.Mines, l.Initial.Mines),
		app.Button().Type("submit").Class("button", "primary").Text(l.Text.Text("custom.start")),
	)
}

func (l *levelView) field(field typed.Field, initial int) app.UI {
	return numberField(l.Text, field, strconv.Itoa(initial), l.Faults)
}

func numberField(text *locale.Catalog, field typed.Field, initial string, faults []typed.Fault) app.UI {
	id := "custom-" + string(field)
	// Not type=number, which would refuse full-width digits without a word.
	entry := app.Input().Type("text").ID("%s", id).Name("%s", field).Attr("inputmode", "numeric").
		Attr("autocomplete", "off").Value(initial)
	message := nothing()
	for _, fault := range faults {
		if fault.Field == field {
			entry.Aria("invalid", true).Aria("describedby", id+"-fault")
			message = app.P().Class("fault").ID("%s-fault", id).Role("alert").Text(fault.Message().In(text))
		}
	}
	return app.Div().Class("field-row").Body(
		app.Label().For("%s", id).Text(text.Text("custom."+string(field))), entry, message,
	)
}
