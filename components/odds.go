package components

import (
	"time"

	"minesweeper/internal/browser"
	"minesweeper/internal/locale"
	"minesweeper/internal/worker"
)

// odds is the overlay of each covered cell's chance of a mine.
type odds struct {
	on, approximate bool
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

// updateOdds follows the position. Before the first click there is nothing to
// show, since that click is safe wherever it falls.
func (p *page) updateOdds(now time.Duration) {
	switch {
	case !p.odds.on || !p.game.Dealt():
		return
	case p.game.Status().Over():
		p.hideOdds()
		return
	}
	p.assist(now)
	p.worker.Ask(worker.About(worker.Odds, p.game.Position()), func(reply worker.Reply) {
		if reply.Failed {
			p.hideOdds()
			p.alert(locale.Say("advice.failed"))
			return
		}
		p.painter.showOdds(reply.Percents)
		if p.odds.approximate != reply.Approximate {
			p.odds.approximate = reply.Approximate
			p.refresh()
		}
	})
}
