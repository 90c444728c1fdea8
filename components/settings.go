package components

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/engine/generator"
	"minesweeper/internal/browser"
	"minesweeper/internal/locale"
	"minesweeper/internal/records"
)

// switches finds the on-or-off settings by the names of their controls.
func switches(s *records.Settings) map[string]*bool {
	return map[string]*bool{
		"click-chords":   &s.ClickChords,
		"question-marks": &s.QuestionMarks,
		"fade-finished":  &s.FadeFinished,
		"vibrate":        &s.Vibrate,
		"letter-keys":    &s.LetterKeys,
	}
}

func (p *page) onSettingInput(field browser.Element) {
	name, value, on := field.Attribute("name"), field.Get("value").String(), field.Get("checked").Truthy()
	p.changeSettings(func(s *records.Settings) {
		switch name {
		case "first-click":
			s.Kind.FirstClick, _ = generator.ParseFirstClick(value)
		case "cell-size":
			s.CellSize = value
		case "hold":
			s.HoldMillis, _ = strconv.Atoi(value)
		default:
			*switches(s)[name] = on
		}
	})
	if name == "cell-size" {
		p.unzoom()
	}
	// A game that has begun keeps its rule.
	if p.game.Status() == engine.Ready && !p.game.Known() && p.game.Kind().FirstClick != p.settings.Kind.FirstClick {
		p.newGameAt(p.game.Kind().Level)
	}
}

func (p *page) changeSettings(change func(*records.Settings)) {
	change(&p.settings)
	p.store.ChangeSettings(change)
	p.applySettings()
	p.refresh()
}

func (p *page) applySettings() {
	browser.Root().SetAttribute("data-cell-size", p.settings.CellSize)
	p.pointers.touch.HoldDelay = time.Duration(p.settings.HoldMillis) * time.Millisecond
	p.painter.setFade(p.settings.FadeFinished)
}

type settingsView struct {
	app.Compo
	Text     *locale.Catalog
	Settings records.Settings
}

func (s *settingsView) Render() app.UI {
	firstClicks := []string{generator.Opening.String(), generator.Safe.String()}
	return app.Div().Class("settings").Body(
		app.H3().Text(s.Text.Text("settings.play")),
		s.choice("first-click", s.Settings.Kind.FirstClick.String(), firstClicks),
		s.toggle("click-chords"),
		s.toggle("question-marks"),
		s.toggle("letter-keys"),
		app.H3().Text(s.Text.Text("help.touch")),
		s.slider("hold", s.Settings.HoldMillis, records.ShortestHold, records.LongestHold, 50,
			s.Text.Text("time.millis", "millis", s.Settings.HoldMillis)),
		s.toggle("vibrate"),
		app.H3().Text(s.Text.Text("settings.look")),
		s.choice("cell-size", s.Settings.CellSize, records.CellSizes()),
		s.toggle("fade-finished"),
	)
}

func (s *settingsView) toggle(name string) app.UI {
	return s.row(name, app.Input().Type("checkbox").Role("switch").ID("setting-%s", name).Name("%s", name).
		Aria("describedby", "note-"+name).Checked(*switches(&s.Settings)[name]))
}

func (s *settingsView) choice(name, chosen string, values []string) app.UI {
	var options []app.UI
	for _, value := range values {
		options = append(options, app.Option().Value(value).Selected(value == chosen).
			Text(s.Text.Text("setting."+name+"."+value)))
	}
	return s.row(name, app.Select().ID("setting-%s", name).Name("%s", name).
		Aria("describedby", "note-"+name).Body(options...))
}

func (s *settingsView) slider(name string, value, least, most, step int, reading string) app.UI {
	return s.row(name, app.Div().Class("slider").Body(
		&rangeInput{Name: name, Value: value, Least: least, Most: most, Step: step, Reading: reading},
		app.Span().Aria("hidden", true).Text(reading),
	))
}

func (s *settingsView) row(name string, field app.UI) app.UI {
	return app.Div().Class("setting").Body(
		app.Label().For("setting-%s", name).Text(s.Text.Text("setting."+name)),
		field,
		app.P().ID("note-%s", name).Text(s.Text.Text("setting."+name+".note")),
	)
}

// rangeInput is a slider.
type rangeInput struct {
	app.Compo
	Name                     string
	Value, Least, Most, Step int
	Reading                  string
}

func (r *rangeInput) Render() app.UI {
	return app.Input().Type("range").ID("setting-%s", r.Name).Name("%s", r.Name).
		Min(r.Least).Max(r.Most).Step(float64(r.Step)).Aria("valuetext", r.Reading).Aria("describedby", "note-"+r.Name)
}

// OnMount sets the value last. go-app sets attributes in random order, and a
// value that comes ahead of its range is clamped to the default range.
func (r *rangeInput) OnMount(app.Context) { r.JSValue().Set("value", r.Value) }
