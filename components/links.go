package components

import (
	"errors"

	"minesweeper/engine"
	"minesweeper/internal/browser"
	"minesweeper/internal/link"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
	"minesweeper/internal/records"
)

// followLink acts on the fragment that came last, if there is one.
func (p *page) followLink() {
	target, err := link.Parse(browser.TakeLink(), p.settings.Kind.Play())
	if target.Language != nil {
		p.changeSettings(func(s *records.Settings) { s.Language = target.Language.Code() })
	}
	if cause, bad := errors.AsType[locale.Message](err); bad {
		p.alert(locale.Say("link.bad", "cause", cause))
		return
	}
	switch {
	case target.Kind == nil && target.Board == nil:
	case p.game.Status() == engine.Playing:
		p.dialog.link = target
		p.openDialog(replaceDialog)
	default:
		p.openLink(target)
		p.closeDialog()
	}
}

func (p *page) openLink(target link.Link) {
	if p.mounted() {
		p.notice = nil
	}
	if target.Board != nil {
		p.begin(play.OnLayout(target.Board.Layout, target.Board.Start))
	} else {
		p.newGame(*target.Kind)
	}
}

// alert tells the player of bad input or a fault, beside a game that goes on.
func (p *page) alert(message locale.Message) {
	p.notice = &message
	p.refresh()
}
