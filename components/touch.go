package components

import (
	"time"

	"minesweeper/internal/browser"
	"minesweeper/internal/input"
)

func (p *page) listenToTouch() {
	touch := &p.pointers.touch
	touch.HoldDelay = 350 * time.Millisecond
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
		p.reveal(gesture.Cell, now)
	case input.Hold:
		p.mark(gesture.Cell, now)
	case input.Drag:
		browser.Find(".viewport").Call("scrollBy", gesture.From.X-gesture.To.X, gesture.From.Y-gesture.To.Y)
	}
	p.showPressed()
	if pending := p.pointers.touch.Pending(); len(pending) > 0 {
		p.pointers.holdTimer.Set(pending[0].Due - browser.Now())
	} else {
		p.pointers.holdTimer.Stop()
	}
}
