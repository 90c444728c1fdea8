package components

import (
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
)

// pauseCause decides what may resume a paused game.
type pauseCause uint8

const (
	pausedByPlayer pauseCause = iota
	pausedByBrowser
	pausedByDialog
)

// longestTickGap is how late the clock's tick, due every second, may be before
// the device is taken to have slept. Where the monotonic clock itself stops
// during sleep, there is no gap and no time to take back.
const longestTickGap = 5 * time.Second

func (p *page) pauseGame(cause pauseCause, now time.Duration) {
	if p.slept(now) {
		now = p.readouts.lastTick
	}
	if !p.game.Pause(now) {
		return
	}
	p.pause = cause
	p.saver.SaveClock(p.game.Elapsed(now), cause == pausedByPlayer)
	p.releasePointers()
	hadFocus := p.painter.hasFocus()
	p.updateReadouts()
	if hadFocus && cause != pausedByDialog {
		browser.Find(".veil button").Focus()
	}
	if cause != pausedByDialog {
		p.say(locale.Say("pause.title"))
	}
	p.refresh()
}

func (p *page) resumeGame(now time.Duration) {
	if p.study != nil || !p.game.Resume(now) {
		return
	}
	p.saver.SaveClock(p.game.Elapsed(now), false)
	hadFocus := browser.Focused().Within(".veil")
	p.updateReadouts()
	if hadFocus {
		p.painter.focusCursor()
	}
	if p.pause != pausedByDialog {
		p.say(locale.Say("say.resumed"))
	}
	p.refresh()
}

func (p *page) togglePause(now time.Duration) {
	if p.game.Paused() {
		p.resumeGame(now)
	} else {
		p.pauseGame(pausedByPlayer, now)
	}
}

func (p *page) onVisibility(e browser.Event) {
	if browser.Hidden() {
		p.pauseGame(pausedByBrowser, e.Time())
	}
}

func (p *page) slept(now time.Duration) bool {
	return p.game.Running() && now-p.readouts.lastTick > longestTickGap
}

// noticeSleep pauses the game as of the moment that the device fell asleep.
func (p *page) noticeSleep(now time.Duration) {
	if p.slept(now) {
		p.pauseGame(pausedByBrowser, now)
	}
}
