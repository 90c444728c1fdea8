package browsertest

import "github.com/chromedp/cdproto/input"

// A button is a mouse button, valued as its bit in MouseEvent.buttons.
type button int64

const (
	left button = 1 << iota
	right
	middle
)

// name returns the protocol's name of the lowest button in b.
func (b button) name() input.MouseButton {
	switch {
	case b&left != 0:
		return "left"
	case b&right != 0:
		return "right"
	case b&middle != 0:
		return "middle"
	default:
		return "none"
	}
}

// click waits for a visible match, and clicks it or, on a touch screen, taps it.
func (tb *tab) click(selector string) {
	tb.t.Helper()
	p := tb.reach(firstVisible(selector))
	if tb.settings.touch {
		tb.tap(p)
	} else {
		tb.clickAt(left, p)
	}
}

func (tb *tab) clickAt(b button, p point) {
	tb.t.Helper()
	tb.move(p)
	tb.down(b, p)
	tb.up(b, p)
}

func (tb *tab) move(p point) {
	tb.t.Helper()
	tb.mouse(input.DispatchMouseEventTypeMouseMoved, tb.buttons, p, 0)
}

func (tb *tab) down(b button, p point) {
	tb.t.Helper()
	tb.buttons |= b
	tb.mouse(input.DispatchMouseEventTypeMousePressed, b, p, 1)
}

func (tb *tab) up(b button, p point) {
	tb.t.Helper()
	tb.buttons &^= b
	tb.mouse(input.DispatchMouseEventTypeMouseReleased, b, p, 1)
}

func (tb *tab) mouse(kind input.DispatchMouseEventType, b button, p point, clicks int64) {
	tb.t.Helper()
	call(tb, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: p.X, Y: p.Y, Button: b.name(), Buttons: int64(tb.buttons), ClickCount: clicks,
	})
}

func (tb *tab) tap(p point) {
	tb.t.Helper()
	tb.touchDown(0, p)
	tb.touchUp(0)
}

func (tb *tab) touchDown(id int, p point) {
	tb.t.Helper()
	tb.fingers[id] = p
	tb.touch(input.DispatchTouchEventTypeTouchStart, id)
}

func (tb *tab) touchMove(id int, p point) {
	tb.t.Helper()
	tb.fingers[id] = p
	tb.touch(input.DispatchTouchEventTypeTouchMove, id)
}

func (tb *tab) touchUp(id int) {
	tb.t.Helper()
	tb.touch(input.DispatchTouchEventTypeTouchEnd, id)
	delete(tb.fingers, id)
}

// touch names only the finger that changed. Chromium remembers the others.
func (tb *tab) touch(kind input.DispatchTouchEventType, id int) {
	tb.t.Helper()
	p := tb.fingers[id]
	call(tb, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: []*input.TouchPoint{{X: p.X, Y: p.Y, ID: new(float64(id))}},
	})
}
