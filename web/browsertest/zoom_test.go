package browsertest

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// waitEdges waits for the sides that are marked as having more cells beyond them.
func (tb *tab) waitEdges(want string) {
	tb.t.Helper()
	if !poll(repaintPatience, func() bool { return tb.attr("[data-beyond]", "data-beyond") == want }) {
		tb.t.Fatalf("the marked edges are %q, want %q", tb.attr("[data-beyond]", "data-beyond"), want)
	}
}

func (tb *tab) wantUnder(p point, column, row int) {
	tb.t.Helper()
	centre := func() point { return tb.rect(gridCell(column, row)).centre() }
	if !poll(repaintPatience, func() bool { return centre().near(p) }) {
		tb.t.Fatalf("cell %d,%d is at %v, want %v", column, row, centre(), p)
	}
}

func (tb *tab) wantAllCovered() {
	tb.t.Helper()
	if board := tb.board(); strings.Trim(board, "# \n") != "" {
		tb.t.Fatalf("a move was played:\n%s", board)
	}
}

func (tb *tab) wheel(p point, by float64, held modifier) {
	tb.t.Helper()
	call(tb, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: p.X, Y: p.Y, DeltaY: by, Modifiers: int64(held),
		DeltaX: 1e-6, // zero would be left out, and it is required
	})
}

func TestPinchAndDragKeepTheCellsUnderTheFingers(t *testing.T) {
	t.Parallel()
	tb := newTab(t, phone)
	tb.open("#level=expert")
	tb.waitEdges("")
	fitted := tb.rect(gridCell(13, 7))

	a, b := tb.cell(13, 7), tb.cell(17, 9)
	x, y := (b.X-a.X)/2, (b.Y-a.Y)/2
	tb.glide(0, a)
	tb.glide(1, b)
	for range 2 {
		a, b = a.plus(-x, -y), b.plus(x, y)
		tb.glide(0, a)
		tb.glide(1, b)
	}
	tb.wantUnder(a, 13, 7)
	tb.wantUnder(b, 17, 9)
	tb.touchUp(1)
	a = a.plus(30, 40)
	tb.glide(0, a)
	tb.wantUnder(a, 13, 7)
	tb.touchUp(0)
	tb.waitEdges("top right bottom left")

	tb.glide(0, a)
	for range 10 { // two seconds, with the finger at rest for most of them
		a = a.plus(12, 0)
		tb.touchMove(0, a)
		time.Sleep(200 * time.Millisecond)
	}
	tb.touchUp(0)
	tb.wantUnder(a, 13, 7)
	tb.wantAllCovered()

	tb.tapCell(15, 8)
	tb.waitFor(tb.find(gridCell(15, 8)) + `.dataset.state === "0"`)
	tb.click(action("whole-board"))
	tb.wantUnder(fitted.centre(), 13, 7)
	tb.waitEdges("")
}

func TestALargeBoardZoomsAndScrollsOnADesktop(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open("#size=70x40&mines=400")
	tb.waitEdges("right bottom")
	cellWidth := func() float64 { return tb.rect(gridCell(20, 10)).Width }

	mouse, before := tb.cell(20, 10), cellWidth()
	tb.move(mouse)
	tb.wheel(mouse, -100, ctrl)
	if !poll(repaintPatience, func() bool { return cellWidth() > before }) {
		t.Fatal("Ctrl and the wheel did not zoom in")
	}
	tb.wantUnder(mouse, 20, 10)
	tb.wheel(mouse, 5000, 0)
	tb.waitEdges("top right left")

	tb.key("ArrowRight")
	for _, key := range []string{"End", "PageDown", "Home", "PageUp"} {
		tb.key(key)
		tb.wantFocusInSight("after " + key)
	}
	tb.key("End")
	tb.key("+")
	tb.wantFocusInSight("after zooming in")

	tb.key("0")
	tb.waitEdges("")
	before = cellWidth()
	tb.click(action("zoom-in"))
	if cellWidth() <= before {
		t.Error("the button did not zoom in")
	}
	tb.wantAllCovered()
}

func TestAZoomedBoardFillsItsRoomOnAPhoneEitherWayUp(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]option{"upright": phone, "on its side": touchViewport(844, 390)} {
		t.Run(name, func(t *testing.T) {
			tb := newTab(t, device)
			tb.open("#level=intermediate")
			tb.waitSize(16, 16)
			tb.key("+")
			tb.waitFor(firstVisible(action("whole-board")))
			tb.wantTrue("a large window, inside the screen", `(({width, height, right, bottom}) =>
				width > 0.6 * innerWidth && height > 0.6 * innerHeight && right <= innerWidth && bottom <= innerHeight
			)(document.querySelector(".viewport").getBoundingClientRect())`)
		})
	}
}
