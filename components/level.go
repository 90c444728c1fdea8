package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/engine/generator"
	"minesweeper/internal/input/typed"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

// customForm is the state of the custom level's form. What is typed stays in
// the fields, where no render disturbs it.
type customForm struct {
	Initial engine.Level
	Faults  []typed.Fault
}

// levelView offers the presets and the custom form, and on a narrow screen the
// standard levels too.
type levelView struct {
	app.Compo
	Text     *locale.Catalog
	Level    engine.Level
	Form     customForm
	Standard bool
	Logic    generator.Logic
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
		choices = append(choices, control("level").Class("button").DataSet("argument", named.Name).
			Aria("pressed", named.Level == l.Level).Body(
			app.Span().Text(levelTitle(l.Text, named.Level)),
			app.Small().Text(levelDetails(l.Text, named.Level)),
		))
	}
	return app.Div().Class("choices").Body(append(choices, textButton(string(dailyDialog), l.Text.Text("daily.title")), noGuessSwitch(l.Text, l.Logic))...)
}

func (l *levelView) presets() app.UI {
	var choices []app.UI
	for i, level := range play.Presets() {
		choices = append(choices, control("preset").Class("button").DataSet("argument", i).
			Aria("pressed", level == l.Level).Text(levelDetails(l.Text, level)))
	}
	return app.Div().Class("presets").Body(choices...)
}

func (l *levelView) form() app.UI {
	return app.Form().Class("custom").NoValidate(true).Body(
		l.field(typed.Width, l.Form.Initial.Width),
		l.field(typed.Height, l.Form.Initial.Height),
		l.field(typed.Mines, l.Form.Initial.Mines),
		app.Button().Type("submit").Class("button", "primary").Text(l.Text.Text("custom.start")),
	)
}

func (l *levelView) field(field typed.Field, initial int) app.UI {
	id := "custom-" + string(field)
	// Not type=number, which would refuse full-width digits without a word.
	entry := app.Input().Type("text").ID("%s", id).Name("%s", field).Attr("inputmode", "numeric").
		Attr("autocomplete", "off").Value(initial)
	message := app.Text("")
	for _, fault := range l.Form.Faults {
		if fault.Field == field {
			entry.Aria("invalid", true).Aria("describedby", id+"-fault")
			message = app.P().Class("fault").ID("%s-fault", id).Role("alert").Text(fault.Message().In(l.Text))
		}
	}
	return app.Div().Class("field-row").Body(
		app.Label().For("%s", id).Text(l.Text.Text("custom."+string(field))), entry, message,
	)
}

func customField(field typed.Field) browser.Element { return browser.Find("#custom-" + string(field)) }

func readCustomForm() (engine.Level, []typed.Fault) {
	value := func(field typed.Field) string { return customField(field).Get("value").String() }
	return typed.Level(value(typed.Width), value(typed.Height), value(typed.Mines))
}

func (p *page) onCustomSubmit() {
	level, faults := readCustomForm()
	if faults == nil {
		p.startCustom(level)
		return
	}
	p.dialog.custom.Faults = faults
	p.refreshThen(customField(faults[0].Field).Focus)
}

// recheckCustomForm keeps the messages true once they show, but does not scold
// a number that is still being typed.
func (p *page) recheckCustomForm() {
	if p.dialog.custom.Faults != nil {
		_, p.dialog.custom.Faults = readCustomForm()
		p.refresh()
	}
}

func (p *page) startCustom(level engine.Level) {
	p.changeSettings(func(s *store.Settings) { s.Custom = store.KindOf(play.Kind{Level: level}) })
	p.chooseGame(func() { p.newGameAt(level) })
}
