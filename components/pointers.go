package components

import (
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/internal/input"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
)

// pointers is the state of the mouse and the fingers on the board.
type pointers struct {
	mouse input.Mouse
	// hovered is the cell under the mouse while a button is held.
	hovered board.Cell
	// idleRight is the open cell on which the right button went down.
	idleRight *board.Cell
	touch     input.Touch
	holdTimer *browser.Timer
	// ringDue is when the hold that the ring shows completes, or 0 with no ring.
	ringDue time.Duration
	// beganOffBoard keeps the rest of a double click from playing the cell that its first half uncovered.
	beganOffBoard bool
}

func (p *page) listenToPointers() {
	// Mouse events, because pointer events report only the first button down
	// and the last one up.
	browser.Listen("mousedown", p.onMouseDown)
	browser.Listen("mousemove", p.onMouseMove)
	browser.Listen("mouseup", p.onMouseUp)
	browser.Listen("contextmenu", p.onContextMenu)
	browser.Listen("focusin", p.onFocus)
	browser.Listen("blur", func(e browser.Event) {
		if e.Target().IsWindow() {
			p.releasePointers()
		}
	})
	p.listenToTouch()
}

func (p *page) onMouseDown(e browser.Event) {
	cell, onFrame := p.painter.locate(e)
	button := input.Button(e.Get("button").Int())
	if onFrame && button == input.Middle {
		e.PreventDefault() // autoscroll
	}
	if e.Get("detail").Int() <= 1 {
		p.pointers.beganOffBoard = cell == board.Nowhere
	} else if p.pointers.beganOffBoard {
		cell = board.Nowhere
	}
	// A left press on the frame may be on a scroll bar, and must open nothing.
	action, acts := p.pointers.mouse.Press(button, cell != board.Nowhere || onFrame && button == input.Right)
	if acts && cell != board.Nowhere && p.game.View(cell).IsOpen() {
		// A right press on a number is a wasted click only if no chord comes of it.
		p.pointers.idleRight, acts = &cell, false
	}
	p.afterMouse(action, acts, cell, e.Time())
}

func (p *page) onMouseUp(e browser.Event) {
	cell, onFrame := p.painter.locate(e)
	button := input.Button(e.Get("button").Int())
	if onFrame && button == input.Middle {
		e.PreventDefault() // on Linux, pasting
	}
	action, acts := p.pointers.mouse.Release(button, e.Time())
	if idle := p.pointers.idleRight; idle != nil && !acts && button == input.Right {
		p.mark(*idle, e.Time())
	}
	p.pointers.idleRight = nil
	p.afterMouse(action, acts, cell, e.Time())
}

func (p *page) onMouseMove(e browser.Event) {
	p.trackPointer(e)
	if !p.pointers.mouse.Active() {
		return
	}
	if e.Get("buttons").Int() == 0 {
		p.pointers.mouse.Reset() // the system swallowed the release
	}
	p.pointers.hovered, _ = p.painter.locate(e)
	p.showPressed()
}

// trackPointer records the mouse's path for the replay.
func (p *page) trackPointer(e browser.Event) {
	if p.game.Running() && p.playable() && !p.slept(e.Time()) {
		cell, x, y := p.painter.grid.Pinpoint(e, play.CellPixels)
		p.game.Point(cell, x, y, e.Time())
	}
}

func (p *page) afterMouse(action engine.Action, acts bool, cell board.Cell, now time.Duration) {
	p.pointers.hovered = cell
	switch {
	case !acts:
	case action == engine.Flag:
		p.mark(cell, now)
	case action == engine.Open && (p.settings.ClickChords || !p.game.View(cell).IsOpen()):
		p.tap(cell, now)
	default:
		p.play(engine.Move{Action: action, At: cell}, now)
	}
	p.showPressed()
}

func (p *page) onContextMenu(e browser.Event) {
	cell, onFrame := p.painter.locate(e)
	if gesture, touched := p.pointers.touch.Menu(e.Time()); touched {
		e.PreventDefault()
		p.afterTouch(gesture, e.Time())
		return
	}
	flag, suppress := p.pointers.mouse.Menu(onFrame, e.Time())
	if suppress {
		e.PreventDefault()
	}
	p.afterMouse(engine.Flag, flag, cell, e.Time())
}

// onCellClick plays the clicks that come with no press, from assistive technology.
func (p *page) onCellClick(cell board.Cell, e browser.Event) {
	if p.pointers.mouse.Click(e.Time()) || e.Get("detail").Int() == 0 && !e.Get("isTrusted").Bool() {
		p.tap(cell, e.Time())
	}
}

func (p *page) onFocus(e browser.Event) {
	if cell, _ := p.painter.locate(e); cell != board.Nowhere {
		p.painter.moveCursor(cell)
	}
}

// releasePointers drops every gesture under way, so that none ends on a board
// other than the one that it began on.
func (p *page) releasePointers() {
	p.pointers.idleRight = nil
	p.pointers.mouse.Reset()
	p.pointers.touch.Reset()
	p.afterTouch(input.Gesture{}, 0)
}

// showPressed previews what lifting the buttons and fingers would open.
func (p *page) showPressed() {
	if p.study != nil {
		return
	}
	var cells []board.Cell
	if !p.game.Status().Over() && !p.game.Paused() {
		if preview := p.pointers.mouse.Preview(); preview != replay.NoCell {
			cells = p.previewed(p.pointers.hovered, preview == replay.Block, p.settings.ClickChords)
		}
		for _, touch := range p.pointers.touch.Pending() {
			cells = append(cells, p.previewed(touch.Cell, false, true)...)
		}
	}
	if p.searching() {
		cells = []board.Cell{p.search.start}
	}
	p.painter.press(cells)
	p.gasp(len(cells) > 0)
}

func (p *page) previewed(cell board.Cell, chord, numberChords bool) []board.Cell {
	if !p.game.Size().Contains(cell) {
		return nil
	}
	if chord || numberChords && p.game.View(cell).IsOpen() {
		return slices.AppendSeq([]board.Cell{cell}, p.game.Size().Neighbours(cell))
	}
	return []board.Cell{cell}
}
