package browsertest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

const holdRing = ".hold-ring"

// noteTouches records vibrations, and what the browser itself made of any touch on the board.
var noteTouches = beforeLoad(`
	window.buzzes = 0;
	navigator.vibrate = () => ++buzzes;
	window.leaked = [];
	for (const type of ["touchstart", "contextmenu", "mousedown", "click", "selectstart", "pointercancel"]) {
		addEventListener(type, e => {
			if (e.target.closest?.("[role=grid]")) setTimeout(() => e.defaultPrevented || leaked.push(type));
		}, true);
	}`)

// glide lands or moves a finger that cannot hold, however slow the machine:
// the event is stamped a minute ahead.
func (tb *tab) glide(id int, p point) {
	tb.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	if _, down := tb.fingers[id]; down {
		kind = input.DispatchTouchEventTypeTouchMove
	}
	tb.fingers[id] = p
	call(tb, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: []*input.TouchPoint{{X: p.X, Y: p.Y, ID: new(float64(id))}},
		Timestamp: input.TimeSinceEpoch(time.Now().Add(time.Minute).Unix()),
	})
}

func (tb *tab) tapCell(column, row int) {
	tb.t.Helper()
	tb.glide(0, tb.cell(column, row))
	tb.touchUp(0)
}

// holdCell keeps a finger down until the cell has a state, and leaves it there.
func (tb *tab) holdCell(column, row int, state string) {
	tb.t.Helper()
	tb.touchDown(0, tb.cell(column, row))
	tb.waitFor(fmt.Sprintf(`document.querySelector(%q).dataset.state === %q`, gridCell(column, row), state))
}

// longPressMenu sends the contextmenu of Android, which desktop Chromium does not.
func (tb *tab) longPressMenu(column, row int) {
	tb.t.Helper()
	tb.run(tb.find(gridCell(column, row)) +
		`.dispatchEvent(new PointerEvent("contextmenu", {bubbles: true, cancelable: true, pointerType: "touch"}))`)
}

func gridCell(column, row int) string {
	return fmt.Sprintf(`[aria-rowindex="%d"] [aria-colindex="%d"]`, row, column)
}

// wantTrue checks a script that must hold already.
func (tb *tab) wantTrue(what, js string) {
	tb.t.Helper()
	if !eval[bool](tb, `Boolean(`+js+`)`) {
		tb.t.Errorf("want %s", what)
	}
}

func (p point) plus(x, y float64) point { return point{p.X + x, p.Y + y} }

func (p point) near(q point) bool { return math.Hypot(p.X-q.X, p.Y-q.Y) < 3 }

func TestTapsAndHolds(t *testing.T) {
	t.Parallel()
	tb := newTab(t, phone, noteTouches)
	tb.open(boardLink(ones))

	tb.tapCell(1, 1)
	tb.holdCell(2, 2, "flag") // as on iOS
	tb.touchUp(0)
	tb.holdCell(5, 2, "flag") // Android's menu after our timer
	tb.longPressMenu(5, 2)
	tb.touchUp(0)

	finger := tb.cell(6, 3)
	tb.glide(0, finger)
	tb.waitFor(firstVisible(holdRing))
	if ring := tb.rect(holdRing); ring.Width < 80 || !ring.centre().near(finger) {
		t.Errorf("the ring is %+v, want it wider than a finger at %v", ring, finger)
	}
	tb.wantTrue("the ring to fill over the delay", tb.find(holdRing)+
		`.getAnimations({subtree: true}).some(a => a.effect.getTiming().duration === 350)`)
	tb.longPressMenu(6, 3) // and before it
	tb.touchUp(0)
	tb.waitFor("!" + firstVisible(holdRing))

	tb.glide(0, tb.cell(4, 1)) // a slide, even back to where it began
	tb.glide(0, tb.fingers[0].plus(20, 0))
	tb.nextFrame()
	tb.glide(0, tb.fingers[0].plus(-20, 0))
	tb.touchUp(0)

	tb.glide(0, tb.cell(3, 3)) // two thumbs
	tb.glide(1, tb.cell(6, 1))
	tb.touchUp(0)
	tb.touchUp(1)
	tb.tapCell(1, 1) // a chord
	tb.wantBoard(`
		1 1 # # # 1
		1 F # # F #
		# # 1 # # F`)
	tb.wantTrue("a buzz for each hold", `buzzes === 3`)

	const covered = `getComputedStyle(document.querySelector("[data-state=covered]"), "::before").backgroundImage`
	digging := eval[string](tb, covered)
	tb.click(action("flag-mode"))
	tb.waitFor(fmt.Sprintf(`%s !== %q`, covered, digging))
	if box := tb.rect(action("flag-mode")); box.Top < float64(tb.settings.height)*3/4 {
		t.Errorf("the switch is at %+v, out of the thumb's reach", box)
	}
	tb.tapCell(6, 3)
	tb.tapCell(1, 3)
	tb.holdCell(3, 1, "1")
	tb.touchUp(0)
	tb.tapCell(6, 1)
	tb.wantBoard(`
		1 1 1 # 1 1
		1 F # # F 1
		F # 1 # # #`)

	tb.nextFrame()
	if leaked := eval[[]string](tb, `leaked`); len(leaked) > 0 {
		t.Errorf("the browser acted on %v", leaked)
	}
	tb.wantTrue("no selection, page zoom or pull-to-refresh", `(style => style.userSelect === "none" && style.touchAction === "none")
		(getComputedStyle(`+tb.find(gridCell(1, 1))+`)) && visualViewport.scale === 1`)

	tb.openByMenu("settings")
	tb.click("[name=vibrate]")
	tb.run(tb.find("[name=hold]") + `.focus()`)
	tb.key("End")
	tb.closeDialog()
	start := time.Now()
	tb.holdCell(4, 3, "1")
	if took := time.Since(start); took < 950*time.Millisecond {
		t.Errorf("the longest hold took %v", took)
	}
	tb.wantTrue("no buzz once that is switched off", `buzzes === 4`)
}
