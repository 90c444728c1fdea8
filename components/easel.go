package components

import (
	"minesweeper/internal/controller"
	"minesweeper/internal/dialog"
	"minesweeper/internal/job"
	"minesweeper/internal/mode/analysis"
	"minesweeper/internal/platform/browser"
)

// easel draws the picture that Analyse holds. Only a canvas can show it without
// loosening the content security policy.
type easel struct {
	// What is drawn on each canvas, since a large picture takes a while.
	thumbnail, underlay crop
}

type crop struct {
	picture job.Picture
	grid    job.Grid
}

// draw follows each render.
func (e *easel) draw(view *controller.View) {
	if card, _ := view.Card.(analysis.Card); card.Comparing {
		e.underlay.show(".underlay", crop{card.Picture, card.Grid}, 2048)
	} else if card.Picture != nil {
		e.thumbnail.show(".thumbnail canvas", crop{card.Picture, card.Grid}, 720)
	}
	if corners, ok := view.Dialog.Content.(dialog.CornersView); ok {
		drawCorners(&corners)
	}
}

// show crops the picture to the grid, if there is one.
func (d *crop) show(selector string, wanted crop, longest float64) {
	element := browser.Find(selector)
	if !element.Exists() || *d == wanted && element.Attribute("width") != "" {
		return
	}
	*d = wanted
	from := whole(d.picture)
	if box := d.grid.Box; box.Width > 0 {
		from = browser.Box{Left: box.X, Top: box.Y, Width: box.Width, Height: box.Height}
	}
	scale := longest / max(from.Width, from.Height)
	to := browser.Box{Width: from.Width * scale, Height: from.Height * scale}
	element.Canvas(to.Width, to.Height).Draw(d.picture.(*browser.Picture), from, to)
}

func whole(picture job.Picture) browser.Box {
	width, height := picture.Size()
	return browser.Box{Width: float64(width), Height: float64(height)}
}

// drawCorners lays the player's grid over the picture, and magnifies the corner that is held.
func drawCorners(view *dialog.CornersView) {
	const longest, handle, lens, magnified, ink, paper = 900, 13, 260, 4, "#ff00c8", "#ffffff"
	picture, from := view.Picture.(*browser.Picture), whole(view.Picture)
	scale := longest / max(from.Width, from.Height)
	all := browser.Box{Width: from.Width * scale, Height: from.Height * scale}
	canvas := browser.Find(".corners canvas").Canvas(all.Width, all.Height)
	canvas.Draw(picture, from, all)

	edge := func(i int) float64 { return float64(view.Edges[i]) * scale }
	square := func(x, y, reach float64) browser.Box {
		return browser.Box{Left: x - reach, Top: y - reach, Width: 2 * reach, Height: 2 * reach}
	}
	width, height := edge(2)-edge(0), edge(3)-edge(1)
	for i := range view.Size.Width + 1 {
		canvas.Fill(browser.Box{Left: edge(0) + width*float64(i)/float64(view.Size.Width) - 1, Top: edge(1), Width: 2, Height: height}, ink)
	}
	for i := range view.Size.Height + 1 {
		canvas.Fill(browser.Box{Left: edge(0), Top: edge(1) + height*float64(i)/float64(view.Size.Height) - 1, Width: width, Height: 2}, ink)
	}
	for corner := range 4 {
		x, y := edge(corner%2*2), edge(corner/2*2+1)
		canvas.Fill(square(x, y, handle), paper)
		canvas.Fill(square(x, y, handle-4), ink)
	}
	if !view.Held {
		return
	}
	// The lens keeps to the side that the finger is not on.
	x, y, reach := edge(view.Across), edge(view.Down), min(lens, all.Width/2, all.Height)/2
	window := square(reach, reach, reach)
	if x < all.Width/2 {
		window.Left = all.Width - window.Width
	}
	canvas.Fill(square(window.Left+reach, reach, reach+4), paper)
	canvas.Draw(picture, square(x/scale, y/scale, reach/scale/magnified), window)
	canvas.Fill(browser.Box{Left: window.Left + reach - 1, Width: 2, Height: window.Height}, ink)
	canvas.Fill(browser.Box{Left: window.Left, Top: reach - 1, Width: window.Width, Height: 2}, ink)
}
