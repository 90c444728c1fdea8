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
	Text *locale.Catalog
	dialog.LevelsView
	Kind play.Kind
}

func (l *levelView) Render() app.UI {
	var parts []app.UI
	if l.Standard {
		parts = append(parts, l.standardLevels(), words("h3", "", l.Text.Text("custom.title")))
	}
	return box("div", "", append(parts, l.form(), words("h3", "", l.Text.Text("custom.presets")), l.presets())...)
}

func (l *levelView) standardLevels() app.UI {
	var choices []app.UI
	for _, named := range play.StandardLevels() {
		choices = append(choices, control(mode.Level).Class("button").DataSet("argument", named.Name).
			Aria("pressed", named.Level == l.Current).Body(
			words("span", "", figures.LevelTitle(l.Text, named.Level)),
			words("small", "", figures.LevelDetails(l.Text, named.Level)),
		))
	}
	choices = append(choices, control(mode.Level).Class("button").DataSet("argument", play.Fit).Aria("pressed", l.Current == l.Fit).Body(
		words("span", "", l.Text.Text("level.fit")), words("small", "", l.Text.Text("level.fit.note")),
	))
	return box("div", "choices", append(choices, textButton(mode.DailyDialog, l.Text.Text("daily.title")), rulesButton(l.Text, l.Kind))...)
}

func (l *levelView) presets() app.UI {
	var choices []app.UI
	for i, level := range play.Presets() {
		choices = append(choices, control(mode.Preset).Class("button").DataSet("argument", i).
			Aria("pressed", level == l.Current).Text(figures.LevelDetails(l.Text, level)))
	}
	return box("div", "presets", choices...)
}

func (l *levelView) form() app.UI {
	return tag("form").Class("custom").Attr("novalidate", true).Body(
		l.field(typed.Width, l.Initial.Width),
		l.field(typed.Height, l.Initial.Height),
		l.field(typed.Mines, l.Initial.Mines),
		submitButton(l.Text.Text("custom.start")),
	)
}

func (l *levelView) field(field typed.Field, initial int) app.UI {
	return numberField(l.Text, field, strconv.Itoa(initial), l.Faults)
}

func numberField(text *locale.Catalog, field typed.Field, initial string, faults []typed.Fault) app.UI {
	id := "custom-" + string(field)
	// Not type=number, which would refuse full-width digits without a word.
	entry := void("input").Attr("type", "text").ID("%s", id).Attr("name", field).Attr("inputmode", "numeric").
		Attr("autocomplete", "off").Attr("value", initial)
	message := nothing()
	for _, fault := range faults {
		if fault.Field == field {
			entry.Aria("invalid", true).Aria("describedby", id+"-fault")
			message = tag("p").Class("fault").ID("%s-fault", id).Role("alert").Text(fault.Message().In(text))
		}
	}
	return box("div", "field-row",
		tag("label").Attr("for", id).Text(text.Text("custom."+string(field))), entry, message,
	)
}
