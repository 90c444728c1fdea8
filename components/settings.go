package components

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/dialog"
	"minesweeper/internal/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/store"
)

type settingsView struct {
	Text     *locale.Catalog
	Settings dialog.SettingsView
}

func (s *settingsView) Render() app.UI {
	heading := func(key string) app.UI { return words("h3", "", s.Text.Text(key)) }
	firstClicks := []string{generator.Opening.String(), generator.Safe.String()}
	sizes := store.CellSizes()
	if s.Settings.CellSize == store.ExactCells {
		sizes = append(sizes, store.ExactCells)
	}
	return box("div", "settings",
		heading("settings.look"),
		s.languages(),
		s.choice("theme", s.Settings.Theme, store.Themes()),
		s.choice("cell-size", s.Settings.CellSize, sizes),
		s.slider(&rangeInput{
			Name: "cell-pixels", Value: s.Settings.LargestCell(), Least: store.SmallestCell, Most: store.LargestCell, Step: 1,
			Reading: s.Text.Text("number.pixels", "number", s.Settings.LargestCell()),
		}),
		s.toggle("fade-finished"),
		s.toggle("counters"),
		heading("settings.play"),
		s.choice("first-click", s.Settings.Kind.FirstClick.String(), firstClicks),
		s.toggle("click-chords"),
		s.toggle("question-marks"),
		s.toggle("flag-switch"),
		s.toggle("letter-keys"),
		s.keys("dig-key", s.Settings.DigKey),
		s.keys("flag-key", s.Settings.FlagKey),
		heading("settings.comforts"),
		s.toggle("hide-clock"),
		s.toggle("tap-flags"),
		s.toggle("auto-flags"),
		s.toggle("skip-routine"),
		heading("settings.sound"),
		s.toggle("muted"),
		s.toggle("effects"),
		s.volume("effects-volume", s.Settings.Effects.Volume),
		s.toggle("music"),
		s.volume("music-volume", s.Settings.Music.Volume),
		heading("help.touch"),
		s.slider(&rangeInput{
			Name: "hold", Value: s.Settings.HoldMillis, Least: store.ShortestHold, Most: store.LongestHold, Step: 50,
			Reading: s.Text.Text("time.millis", "millis", s.Settings.HoldMillis),
		}),
		s.toggle("vibrate"),
	)
}

func (s *settingsView) toggle(name string) app.UI {
	return s.row(name, void("input").Attr("type", "checkbox").Role("switch").ID("setting-%s", name).Attr("name", name).
		Aria("describedby", "note-"+name).Attr("checked", s.Settings.On(name)))
}

func (s *settingsView) choice(name, chosen string, values []string) app.UI {
	var options []app.UI
	for _, value := range values {
		options = append(options, option(value, s.Text.Text("setting."+name+"."+value), value == chosen))
	}
	return s.menu(name, options)
}

// languages names each language in itself, for a player who cannot read this one.
func (s *settingsView) languages() app.UI {
	options := []app.UI{option(dialog.Automatic, s.Text.Text("setting.language.auto"), s.Settings.Language == "")}
	for _, language := range locale.All() {
		options = append(options, option(language.Code(), language.Text("language.name"), s.Settings.Language == language.Code()).
			Lang("%s", language.Text("language.tag")))
	}
	return s.menu("language", options)
}

func (s *settingsView) keys(name, chosen string) app.UI {
	options := []app.UI{
		option(dialog.NoKey, s.Text.Text("setting.no-key"), chosen == ""),
		option(input.SpaceKey, s.Text.Text("keys.space"), chosen == input.SpaceKey),
	}
	for letter := 'a'; letter <= 'z'; letter++ {
		options = append(options, option(string(letter), string(letter-'a'+'A'), chosen == string(letter)))
	}
	return s.menu(name, options)
}

func (s *settingsView) menu(name string, options []app.UI) app.UI {
	return s.row(name, tag("select").ID("setting-%s", name).Attr("name", name).
		Aria("describedby", "note-"+name).Body(options...))
}

func (s *settingsView) volume(name string, percent int) app.UI {
	return s.slider(&rangeInput{
		Name: name, Value: percent, Most: 100, Step: 5, Reading: s.Text.Text("number.percent", "number", percent),
	})
}

func (s *settingsView) slider(field *rangeInput) app.UI {
	return s.row(field.Name, box("div", "slider", field, tag("span").Aria("hidden", true).Text(field.Reading)))
}

func (s *settingsView) row(name string, field app.UI) app.UI {
	note := tag("p").ID("note-%s", name)
	if key := "setting." + name + ".note"; s.Text.Has(key) {
		note.Text(s.Text.Text(key))
	}
	return tag("div").Class("setting", "setting-"+name).Body(
		tag("label").Attr("for", "setting-"+name).Text(s.Text.Text("setting."+name)), field, note,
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
	return void("input").Attr("type", "range").ID("setting-%s", r.Name).Attr("name", r.Name).
		Attr("min", r.Least).Attr("max", r.Most).Attr("step", float64(r.Step)).Aria("valuetext", r.Reading).Aria("describedby", "note-"+r.Name)
}

// OnMount sets the value last. go-app sets attributes in random order, and a
// value that comes ahead of its range is clamped to the default range.
func (r *rangeInput) OnMount(app.Context) {
	browser.Find("#setting-" + r.Name).SetValue(strconv.Itoa(r.Value))
}

// OnUpdate follows a value that another field has changed.
func (r *rangeInput) OnUpdate(ctx app.Context) {
	if !browser.Focused().Within("#setting-" + r.Name) {
		r.OnMount(ctx)
	}
}
