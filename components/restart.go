package components

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/store/history"
)

// recoverFromFault follows a panic in a handler. The game is kept, and all that
// is drawn from it is drawn afresh, since it may have been left half done.
func (p *page) recoverFromFault() {
	p.faults++
	p.painter = painter{grid: p.painter.grid, fade: p.painter.fade, hadFocus: p.painter.hasFocus()}
	p.closeDialog()
	if !p.untouched() {
		p.saver.Save()
	}
	// The press goes on, or its contextmenu event would take the flag away again.
	mouse := p.pointers.mouse
	p.show(p.game)
	p.pointers.mouse = mouse
	p.alert(locale.Say("fault.recovered"))
}

// updateIfIdle loads a new build, if one is waiting and the player has nothing on the table.
func (p *page) updateIfIdle() {
	if !p.mounted() || !browser.Outdated() {
		return
	}
	// In turn, so that the last game has reached the history.
	p.inTurn(func(*history.Library) {
		p.onPage(func() {
			if p.idle() {
				browser.RestartForUpdate()
			}
		})
	})
}

func (p *page) idle() bool {
	return len(p.game.Facts().Steps) == 0 && p.study == nil && p.dialog.name == noDialog && p.notice == nil &&
		p.history.transfer == nil && p.worker.Idle()
}
