package components

import (
	"errors"

	"minesweeper/engine"
	"minesweeper/internal/link"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

func (p *page) followLink(fragment string) {
	target, err := link.Parse(fragment, p.settings.Kind.Play())
	if target.Language != nil {
		p.changeSettings(func(s *store.Settings) { s.Language = target.Language.Code() })
	}
	switch cause, bad := errors.AsType[locale.Message](err); {
	case bad:
		p.closeDialog()
		p.alert(locale.Say("link.bad", "cause", cause))
	case target.Daily != "":
		p.playDaily(target.Daily)
	case target.Board != nil:
		p.replaceGame(func() { p.begin(play.OnLayout(target.Board.Layout, target.Board.Start)) })
	case target.Kind != nil:
		p.replaceGame(func() { p.newGame(*target.Kind) })
	}
}

// replaceGame starts a game that the player may not know will end the one in
// progress, so it asks first.
func (p *page) replaceGame(start func()) { p.startGame(start, true) }

// chooseGame asks only if a study hides the game in progress.
func (p *page) chooseGame(start func()) { p.startGame(start, p.study != nil) }

func (p *page) startGame(start func(), ask bool) {
	p.dialog.confirmed = func() {
		if p.mounted() {
			p.notice = nil
		}
		start()
		p.closeDialog()
	}
	if ask && p.game.Status() == engine.Playing {
		p.openDialog(replaceDialog)
	} else {
		p.dialog.confirmed()
	}
}

// alert tells the player of bad input or a fault, beside a game that goes on.
func (p *page) alert(message locale.Message) {
	p.notice = &message
	p.refresh()
}
