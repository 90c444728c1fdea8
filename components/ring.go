package components

import (
	"strconv"
	"time"

	"minesweeper/internal/input"
	"minesweeper/internal/platform/browser"
)

// holdRing is wider than a finger, which hides the cell that it rests on.
const holdRing = `<svg class="hold-ring" viewBox="0 0 24 24" aria-hidden="true">` +
	`<circle cx="12" cy="12" r="10.5"/><circle cx="12" cy="12" r="10.5" pathLength="1"/></svg>`

// ring shows how far a hold has come.
type ring struct {
	// due is when that hold completes, or 0 with no ring.
	due time.Duration
}

func (r *ring) show(hold input.Pending, delay time.Duration) {
	if hold.Due == r.due {
		return
	}
	r.due = hold.Due
	element := browser.Find(".hold-ring")
	element.Toggle("data-shown", hold.Due != 0)
	if hold.Due != 0 {
		element.SetPixels("left", hold.At.X)
		element.SetPixels("top", hold.At.Y)
		element.SetStyle("--hold", strconv.FormatInt(delay.Milliseconds(), 10)+"ms")
		element.RestartAnimations(browser.Now() - (hold.Due - delay))
	}
}
