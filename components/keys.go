package components

import "minesweeper/internal/browser"

func (p *page) onKey(e browser.Event) {
	if p.dialog.name != noDialog || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
		return
	}
	switch e.Get("key").String() {
	case "n", "N", "F2":
		p.act("new-game", "", e.Time())
	case "p", "P":
		p.togglePause(e.Time())
	}
}
