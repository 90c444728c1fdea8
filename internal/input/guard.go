package input

import "time"

const (
	// doubleTapGap is the longest wait between the lift and the next press of a double tap.
	doubleTapGap = 350 * time.Millisecond
	// How far apart, in CSS pixels, its two presses may land.
	fingerSpread, mouseSpread = 32, 8
)

// Guard lets one gesture do one thing. The later presses of a double tap or
// click count only while they mean what the first did, so they can repeat a
// control or play on, but never reach what the first brought up beneath them.
type Guard struct {
	// meaning is that of the first press, or "" if it was on nothing.
	meaning string
	at      Point
	lifted  time.Duration
	// later is true of any press of a run but the first.
	later bool
}

// Down notes a finger landing, or the main button going down.
func (g *Guard) Down(at Point, finger bool, now time.Duration) {
	spread := float64(mouseSpread)
	if finger {
		spread = fingerSpread
	}
	g.later = now-g.lifted <= doubleTapGap && at.distance(g.at) <= spread
}

// Counted is told the system's own count of clicks, which honours a player's slower double click.
func (g *Guard) Counted(clicks int) { g.later = g.later || clicks > 1 }

// Up notes the end of a press.
func (g *Guard) Up(at Point, now time.Duration) { g.at, g.lifted = at, now }

// Reset ends the run, as a key or another button does.
func (g *Guard) Reset() { *g = Guard{} }

// Allows reports whether the current press may act on something. Its meaning is
// any text that differs between things that do not do the same.
func (g *Guard) Allows(meaning string) bool {
	if !g.later || g.meaning == "" {
		g.meaning = meaning
	}
	return meaning == g.meaning
}
