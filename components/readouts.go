package components

import (
	"strconv"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
)

// readouts is the parts of the page that change too often, or must change too
// promptly, to wait for a render. A later render writes the same values.
type readouts struct {
	app, mines, clock browser.Element
	minesShown        string
	timer             *browser.Timer
	lastTick          time.Duration
	// The classic theme's counters and face.
	minesDisplay, clockDisplay, face browser.Element
	gasping                          bool
}

func findReadouts(tick func()) readouts {
	return readouts{
		app:          browser.Find(".app"),
		mines:        browser.Find("[data-value=mines-left]"),
		clock:        browser.Find("[data-value=clock]"),
		minesDisplay: browser.Find(".mines .display"),
		clockDisplay: browser.Find(".time .display"),
		face:         browser.Find(".face"),
		timer:        browser.NewTimer(tick),
	}
}

func (p *page) updateReadouts() {
	p.readouts.app.SetAttribute("data-status", p.status())
	p.showMinesLeft()
	p.showClock(browser.Now())
	if p.study != nil && p.study.playback != nil {
		p.showPlayback()
	}
}

// sceneTime is what the clock shows.
func (p *page) sceneTime(now time.Duration) time.Duration {
	switch {
	case p.study == nil:
		return p.game.Elapsed(now)
	case p.study.playback != nil:
		return p.study.playback.Time()
	default:
		return 0
	}
}

func (p *page) showMinesLeft() {
	if left := strconv.Itoa(p.scene().MinesLeft()); left != p.readouts.minesShown {
		p.readouts.mines.SetText(left)
		p.readouts.minesShown = left
	}
	p.showOnDisplay(p.readouts.minesDisplay, p.scene().MinesLeft())
}

// showClock also sets the next tick, for when the seconds turn over.
func (p *page) showClock(now time.Duration) {
	elapsed := p.sceneTime(now)
	p.readouts.clock.SetText(locale.Clock(elapsed))
	p.showOnDisplay(p.readouts.clockDisplay, int(elapsed/time.Second))
	p.readouts.lastTick = now
	if p.game.Running() {
		p.readouts.timer.Set(time.Second - elapsed%time.Second)
	} else {
		p.readouts.timer.Stop()
	}
}

func (p *page) tick() {
	now := browser.Now()
	p.noticeSleep(now)
	p.showClock(now)
	if p.game.Running() {
		// A tab that is killed gets no last word.
		p.saver.SaveClock(p.game.Elapsed(now), false)
	}
}
