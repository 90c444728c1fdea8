package components

import (
	"time"

	"minesweeper/engine/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/worker"
)

// odds is the overlay of each covered cell's chance of a mine.
type odds struct {
	on, approximate bool
	percents        []byte
}

func (p *page) toggleOdds(now time.Duration) {
	if p.odds.on {
		if browser.Focused().Within(".odds-key") {
			p.painter.focusCursor()
		}
		p.hideOdds()
		p.say(locale.Say("odds.hidden"))
	} else if p.canHelp() {
		p.odds.on = true
		p.closeHint()
		p.updateOdds(now)
		p.speak(p.oddsKey().text())
	}
	p.refresh()
}

func (p *page) hideOdds() {
	if p.odds.on {
		p.odds, p.hints.costsRecord = odds{}, false
		p.worker.Drop(worker.Odds)
		p.painter.showOdds(nil)
	}
}

// oddsMustWait is true before the first click, if that needs no guess.
func (p *page) oddsMustWait() bool {
	return p.study == nil && (!p.game.Dealt() || p.game.Start() != board.Nowhere)
}

// oddsLabel names the control that turns the odds on or off.
func (p *page) oddsLabel() string {
	if p.odds.on {
		return p.text.Text("odds.hide")
	}
	return p.text.Text("action.odds")
}

// updateOdds follows the position.
func (p *page) updateOdds(now time.Duration) {
	switch {
	case !p.odds.on || p.oddsMustWait():
		return
	case p.scene().Status().Over():
		p.hideOdds()
		return
	}
	p.assist(now)
	job := worker.About(worker.Odds, p.scene().Position())
	job.Language = p.text.Code()
	p.worker.Ask(job, func(reply worker.Reply) {
		if reply.Failed {
			p.hideOdds()
			p.alert(locale.Say("advice.failed"))
			return
		}
		if len(reply.Steps) > 0 {
			p.hideOdds()
			p.alert(locale.Say("odds.impossible", "cause", reply.Steps[0].Spoken))
			p.painter.mark(reply.Steps[0].Marks, p.text)
			return
		}
		p.odds.percents = reply.Percents
		p.painter.showOdds(reply.Percents)
		if p.odds.approximate != reply.Approximate {
			p.odds.approximate = reply.Approximate
			p.refresh()
		}
	})
}
