package components

import (
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
)

// speech is the polite live region, through which a screen reader hears what
// the board's own labels cannot say.
type speech struct {
	region browser.Element
	last   string
}

func (p *page) say(message locale.Message) { p.speak(message.In(p.text)) }

func (p *page) speak(text string) {
	if !p.mounted() {
		return
	}
	if text == p.speech.last {
		text += "\u00a0" // screen readers skip a text that has not changed
	}
	p.speech.last = text
	p.speech.region.Set("textContent", text)
}

// sayMore adds to what was said last, which is then not said again.
func (p *page) sayMore(text string) { p.speech.region.Call("append", " "+text) }

func (p *page) sayMove(effects play.Effects) {
	switch effects.Outcome {
	case play.Opened:
		number := describeView(p.text, p.game.View(effects.Move.At))
		p.say(locale.Say("say.opened-one", "number", number, "left", p.game.SafeLeft()))
	case play.Flooded, play.Chorded:
		p.say(locale.Say("say.opened", "count", effects.Opened, "left", p.game.SafeLeft()))
	case play.Flagged:
		p.say(locale.Say("say.flagged", "count", p.game.MinesLeft()))
	case play.Questioned:
		p.say(locale.Say("say.questioned", "count", p.game.MinesLeft()))
	case play.Unmarked:
		p.say(locale.Say("say.unmarked", "count", p.game.MinesLeft()))
	case play.Undone:
		p.say(locale.Say("say.undone"))
	case play.Won, play.Lost:
		p.speak(p.spokenResult())
	}
}

func (p *page) sayWhyNothingOpened(cell board.Cell) {
	flags, covered := p.game.Around(cell)
	switch view := p.game.View(cell); {
	case p.game.Status().Over():
		p.speak(p.spokenResult())
	case view == engine.Flagged:
		p.say(locale.Say("say.flag-protects"))
	case covered == 0:
		p.say(locale.Say("say.nothing-around"))
	default:
		p.say(locale.Say("say.flags-differ", "number", int(view), "count", flags))
	}
}

func (p *page) sayStatus(now time.Duration) {
	if p.study != nil {
		p.say(locale.Say("viewer.status", "mines", p.scene().MinesLeft(), "time", locale.Clock(p.sceneTime(now))))
		return
	}
	if p.game.Status().Over() {
		p.speak(p.spokenResult())
		return
	}
	p.say(locale.Say("say.status",
		"level", levelDetails(p.text, p.game.Kind().Level), "mines", p.game.MinesLeft(),
		"cells", p.game.SafeLeft(), "time", locale.Clock(p.game.Elapsed(now))))
}

// sayAround reads the neighbours in reading order, by the directions in which
// the arrow keys reach them.
func (p *page) sayAround(cell board.Cell) {
	keys := [3][3]string{
		{"around.up-left", "around.up", "around.up-right"},
		{"around.left", "", "around.right"},
		{"around.down-left", "around.down", "around.down-right"},
	}
	screen := p.screen()
	var parts []string
	for y, row := range keys {
		for x, key := range row {
			neighbour := screen.Neighbour(cell, input.Direction{X: x - 1, Y: y - 1})
			if neighbour != cell && neighbour != board.Nowhere {
				parts = append(parts, p.text.Text(key, "state", describeView(p.text, p.scene().View(neighbour))))
			}
		}
	}
	p.speak(strings.Join(parts, " "))
}
