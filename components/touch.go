package components

import (
	"strconv"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/input"
	"minesweeper/internal/platform/browser"
)

func (p *page) listenToTouch() {
	touch := &p.pointers.touch
	p.pointers.holdTimer = browser.NewTimer(func() {
		now := browser.Now()
		p.afterTouch(touch.Tick(now), now)
	})
	// This keeps the browser from selecting, zooming and faking mouse events.
	browser.ListenOn(browser.Find(".frame"), "touchstart", func(e browser.Event) {
		if e.Target().Within(".viewport") && e.Get("cancelable").Bool() {
			e.PreventDefault()
		}
	})
	onFinger("pointerdown", func(id int, e browser.Event) {
		if e.Target().Within(".viewport") {
			e.PreventDefault() // a pen's faked mouse events
			cell, _ := p.painter.locate(e)
			touch.Down(id, pointOf(e), cell, e.Time())
			p.afterTouch(input.Gesture{}, e.Time())
		}
	})
	onFinger("pointermove", func(id int, e browser.Event) {
		p.afterTouch(touch.Move(id, pointOf(e), e.Time()), e.Time())
	})
	onFinger("pointerup", func(id int, e browser.Event) {
		p.pointers.mouse.ExpectClick(e.Time())
		p.afterTouch(touch.Up(id, e.Time()), e.Time())
	})
	onFinger("pointercancel", func(id int, e browser.Event) {
		touch.Cancel(id)
		p.afterTouch(input.Gesture{}, e.Time())
	})
}

// onFinger listens to the pointer events of fingers and pens.
func onFinger(name string, handle func(id int, e browser.Event)) {
	browser.Listen(name, func(e browser.Event) {
		if e.Get("pointerType").String() != "mouse" {
			handle(e.Get("pointerId").Int(), e)
		}
	})
}

func pointOf(e browser.Event) input.Point {
	return input.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func (p *page) afterTouch(gesture input.Gesture, now time.Duration) {
	switch gesture.Kind {
	case input.Tap:
		p.tap(gesture.Cell, now)
	case input.Hold:
		if p.hold(gesture.Cell, now) && p.settings.Vibrate {
			browser.Vibrate()
		}
	case input.Drag:
		p.drag(gesture)
	}
	if !p.pointers.touch.Dragging() {
		p.endDrag()
	}
	p.showPressed()
	pending := p.pointers.touch.Pending()
	p.showHoldRing(pending)
	if len(pending) > 0 {
		p.pointers.holdTimer.Set(pending[0].Due - browser.Now())
	} else {
		p.pointers.holdTimer.Stop()
	}
}

// holdRing is wider than a finger, which hides the cell that it rests on.
const holdRing = `<svg class="hold-ring" viewBox="0 0 24 24" aria-hidden="true">` +
	`<circle cx="12" cy="12" r="10.5"/><circle cx="12" cy="12" r="10.5" pathLength="1"/></svg>`

func (p *page) showHoldRing(pending []input.Pending) {
	var hold input.Pending
	if len(pending) == 1 && p.canHold(pending[0].Cell) {
		hold = pending[0]
	}
	if hold.Due == p.pointers.ringDue {
		return
	}
	p.pointers.ringDue = hold.Due
	ring := browser.Find(".hold-ring")
	ring.Toggle("data-shown", hold.Due != 0)
	if hold.Due != 0 {
		delay := p.pointers.touch.HoldDelay
		ring.SetPixels("left", hold.At.X)
		ring.SetPixels("top", hold.At.Y)
		ring.SetStyle("--hold", strconv.FormatInt(delay.Milliseconds(), 10)+"ms")
		ring.RestartAnimations(browser.Now() - (hold.Due - delay))
	}
}

func (p *page) canHold(cell board.Cell) bool {
	view := p.game.View(cell)
	protected := p.settings.FlagMode && view == engine.Flagged
	return cell != board.Nowhere && !view.IsOpen() && !protected && !p.game.Status().Over() && p.study == nil
}
