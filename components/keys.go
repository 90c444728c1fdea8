package components

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
)

func (p *page) listenToKeys() {
	browser.Listen("keydown", p.onKey)
	browser.Listen("keyup", func(e browser.Event) {
		// Firefox clicks a button when Space comes up, whatever became of keydown.
		if e.Get("key").String() == " " && p.painter.hasFocus() {
			e.PreventDefault()
		}
	})
}

func (p *page) onKey(e browser.Event) {
	if p.dialog.name != noDialog { // Every field for typing is in a dialog.
		return
	}
	command, direction := input.Key{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Shift: e.Get("shiftKey").Truthy(), Ctrl: e.Get("ctrlKey").Truthy(),
		Alt: e.Get("altKey").Truthy(), Meta: e.Get("metaKey").Truthy(),
	}.Command(p.settings.LetterKeys)
	onBoard := p.painter.hasFocus()
	pressesControl := command == input.Reveal && !onBoard && e.Target().Within("button, a, select")
	movesControl := command == input.Step && e.Target().Within(".words, input, select")
	if command == input.NoCommand || pressesControl || movesControl {
		return
	}
	if command != input.Cancel { // Escape also leaves full screen
		e.PreventDefault()
	}
	if e.Get("repeat").Truthy() && !command.Repeats() {
		return
	}
	if command.OnBoard() {
		p.keyOnBoard(command, direction, onBoard, e.Time())
	} else {
		p.act(string(command), "", e.Time())
		if onBoard && (command == input.ZoomIn || command == input.ZoomOut) {
			p.painter.goTo(p.painter.cursor)
		}
	}
}

func (p *page) keyOnBoard(command input.Command, direction input.Direction, focused bool, now time.Duration) {
	if p.status() == "paused" || !p.painter.fits(p.scene()) {
		return
	}
	cursor := p.painter.cursor
	switch {
	case command == input.ReadAround:
		p.sayAround(cursor)
	case p.study != nil && command != input.Step:
		if command == input.Reveal {
			p.actOnReplay("replay-play", "")
		}
	case command == input.NextNumber:
		p.jumpTo(p.game.NextUnfinished(cursor, 1))
	case command == input.PreviousNumber:
		p.jumpTo(p.game.NextUnfinished(cursor, -1))
	case !focused:
		// The first key shows where the cursor is. It must not play there unseen.
		p.painter.goTo(cursor)
	case command == input.Step:
		p.painter.goTo(p.screen().Step(cursor, direction))
	case command == input.Mark:
		p.mark(cursor, now)
	case !p.reveal(cursor, now):
		p.sayWhyNothingOpened(cursor)
	}
}

func (p *page) jumpTo(cell board.Cell) {
	if cell == board.Nowhere {
		p.say(locale.Say("say.no-unfinished"))
		return
	}
	p.painter.goTo(cell)
	flags, covered := p.game.Around(cell)
	if p.game.Status() == engine.Playing {
		p.say(locale.Say("say.tally", "flags", flags, "covered", covered))
	}
}
