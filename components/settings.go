package components

import (
	"strconv"
	"time"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

// automatic is the option for an empty setting, since go-app drops an empty attribute.
const automatic = "auto"

// switches finds the on-or-off settings by the names of their controls.
func switches(s *store.Settings) map[string]*bool {
	return map[string]*bool{
		"click-chords":   &s.ClickChords,
		"question-marks": &s.QuestionMarks,
		"fade-finished":  &s.FadeFinished,
		"vibrate":        &s.Vibrate,
		"letter-keys":    &s.LetterKeys,
		"effects":        &s.Effects.On,
		"music":          &s.Music.On,
	}
}

func setSetting(s *store.Settings, name, value string, on bool) {
	switch name {
	case "language":
		if s.Language = value; value == automatic {
			s.Language = ""
		}
	case "theme":
		s.Theme = value
	case "first-click":
		s.Kind.FirstClick, _ = generator.ParseFirstClick(value)
	case "cell-size":
		s.CellSize = value
	case "hold":
		s.HoldMillis, _ = strconv.Atoi(value)
	case "effects-volume":
		s.Effects.Volume, _ = strconv.Atoi(value)
	case "music-volume":
		s.Music.Volume, _ = strconv.Atoi(value)
	default:
		*switches(s)[name] = on
		// Whoever turns a sound on expects to hear it.
		s.Muted = s.Muted && (!on || name != "effects" && name != "music")
	}
}

func (p *page) onSettingInput(e browser.Event) {
	field := e.Target()
	name, value, on := field.Attribute("name"), field.Get("value").String(), field.Get("checked").Truthy()
	p.changeSettings(func(s *store.Settings) { setSetting(s, name, value, on) })
	switch name {
	case "cell-size":
		p.unzoom()
	case "effects", "effects-volume":
		if e.Get("type").String() == "change" {
			p.sound.Play(play.Flagged)
		}
	case "first-click":
		// A game that has begun keeps its rule.
		if !p.game.Dealt() && p.study == nil {
			p.newGameAt(p.game.Kind().Level)
		}
	}
}

func (p *page) changeSettings(change func(*store.Settings)) {
	change(&p.settings)
	p.store.ChangeSettings(change)
	p.applySettings()
	p.refresh()
}

func (p *page) applySettings() {
	browser.Root().SetAttribute("data-cell-size", p.settings.CellSize)
	browser.SetTheme(p.settings.Theme)
	if text := locale.Match(append([]string{p.settings.Language}, browser.Languages()...)...); text != p.text {
		p.text = text
		browser.SetLanguage(text.Text("language.tag"), text.Text("app.name"))
		p.painter.relabel(text)
		p.reword()
	}
	p.pointers.touch.HoldDelay = time.Duration(p.settings.HoldMillis) * time.Millisecond
	p.painter.setFade(p.settings.FadeFinished)
	if p.mounted() {
		p.sound.SetVolumes(p.settings.Volumes())
		p.updateReadouts()
	}
}
