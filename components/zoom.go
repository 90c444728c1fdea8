package components

import (
	"math"
	"strings"

	"minesweeper/internal/input"
	"minesweeper/internal/platform/browser"
)

// zoomStep is how much one press of a zoom control magnifies.
const zoomStep = 1.25

// zoom shows the board at a size and place of the player's choosing. Until the
// first pinch the style sheet chooses, and the window hugs the board.
type zoom struct {
	zoomed bool
	// fitted is the style sheet's size of cell.
	fitted float64
	// view is kept through a drag, since the browser rounds what it is given.
	view     input.View
	dragging bool
}

func (p *page) listenToZoom() {
	frame := browser.Find(".frame")
	frame.OnResize(p.showEdges)
	browser.ListenOn(frame, "scroll", func(browser.Event) { p.showEdges() })
	width := browser.Root().Box().Width
	browser.Listen("resize", func(browser.Event) {
		// Only the height changes when a phone's toolbar comes and goes.
		if now := browser.Root().Box().Width; now != width {
			width = now
			p.unzoom()
		}
	})
	browser.ListenOn(frame, "wheel", func(e browser.Event) {
		// A trackpad's pinch comes as Ctrl and the wheel. Over a board that fits,
		// that stays the browser's zoom.
		if e.Get("ctrlKey").Bool() && (p.zoom.zoomed || frame.Attribute("data-beyond") != "") {
			e.PreventDefault()
			scale := math.Exp(-e.Get("deltaY").Float() / 100)
			p.zoomAt(pointOf(e), min(max(scale, 1/zoomStep), zoomStep))
		}
	})
}

// screen is the board as the style sheet has turned it.
func (p *page) screen() input.Screen {
	return input.Screen{Size: p.painter.size, Transposed: browser.Find("[role=grid]").Style("flex-direction") == "row"}
}

func (p *page) measureView() input.View {
	viewport, screen := browser.Find(".viewport"), p.screen()
	window, field := viewport.Box(), browser.Find(".field").Box()
	across, down := screen.Size.Width, screen.Size.Height
	if screen.Transposed {
		across, down = down, across
	}
	return input.View{
		Cell: field.Width / float64(across),
		X:    input.Axis{Cells: across, Window: window.Left, Length: viewport.Get("clientWidth").Float(), Board: field.Left},
		Y:    input.Axis{Cells: down, Window: window.Top, Length: viewport.Get("clientHeight").Float(), Board: field.Top},
	}
}

// drag follows a pan or a pinch.
func (p *page) drag(gesture input.Gesture) {
	z := &p.zoom
	if !z.dragging {
		z.view, z.dragging = p.measureView(), true
	}
	if !z.zoomed && (gesture.Scale > 1 || gesture.Scale < 1 && z.view.WholeCell() < z.view.Cell-1) {
		p.widenWindow()
	}
	smallest := z.view.Cell
	if z.zoomed {
		smallest = min(z.fitted, z.view.WholeCell())
	}
	p.showView(z.view.Follow(gesture, smallest))
}

// widenWindow gives the window all the room there is, and leaves the board where it was.
func (p *page) widenWindow() {
	z := &p.zoom
	before := z.view
	z.zoomed, z.fitted = true, before.Cell
	browser.Find(".frame").Toggle("data-zoomed", true)
	z.view = p.measureView()
	z.view.X.Board, z.view.Y.Board = before.X.Board, before.Y.Board
}

func (p *page) showView(view input.View) {
	p.zoom.view = view
	left, right, x := view.X.Scrolling(view.Cell)
	top, bottom, y := view.Y.Scrolling(view.Cell)
	if p.zoom.zoomed {
		viewport := browser.Find(".viewport")
		viewport.SetPixels("--cell", view.Cell)
		sheet := browser.Find(".sheet")
		for side, margin := range map[string]float64{"left": left, "right": right, "top": top, "bottom": bottom} {
			sheet.SetPixels("padding-"+side, margin)
		}
	}
	browser.Find(".viewport").Call("scrollTo", x, y)
	p.showEdges()
}

// endDrag goes back to the fitted board once the player has pinched down to it.
func (p *page) endDrag() {
	z := &p.zoom
	if z.dragging && z.zoomed && math.Abs(z.view.Cell-z.fitted) < 0.5 && z.view.WholeCell() >= z.fitted {
		p.unzoom()
	}
	z.dragging = false
}

func (p *page) zoomAt(at input.Point, scale float64) {
	p.drag(input.Gesture{Kind: input.Drag, From: at, To: at, Scale: scale})
	p.showView(p.zoom.view.Confined())
	p.endDrag()
}

func (p *page) zoomBy(scale float64) {
	window := browser.Find(".viewport").Box()
	p.zoomAt(input.Point{X: window.Left + window.Width/2, Y: window.Top + window.Height/2}, scale)
}

// showWholeBoard goes below the playable size of cell if it has to.
func (p *page) showWholeBoard() {
	if browser.Focused().Within(".zoom") {
		p.painter.focusCursor() // these controls may be about to go
	}
	p.unzoom()
	if browser.Find(".frame").Attribute("data-beyond") != "" {
		p.zoomBy(0.01)
		p.zoomBy(0.01) // again, now that the scroll bars have gone
	}
}

func (p *page) unzoom() {
	if p.zoom.zoomed {
		browser.Find(".frame").Toggle("data-zoomed", false)
		browser.Find(".viewport").SetStyle("--cell", "")
		browser.Find(".sheet").SetStyle("padding", "")
	}
	p.zoom = zoom{}
	p.showEdges()
}

// showEdges marks the sides of the frame beyond which more cells lie.
func (p *page) showEdges() {
	view := p.measureView()
	left, right := view.X.Beyond(view.Cell)
	top, bottom := view.Y.Beyond(view.Cell)
	var sides []string
	for i, beyond := range []bool{top, right, bottom, left} {
		if beyond {
			sides = append(sides, [...]string{"top", "right", "bottom", "left"}[i])
		}
	}
	browser.Find(".frame").SetAttribute("data-beyond", strings.Join(sides, " "))
}
