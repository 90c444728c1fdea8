package components

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

const recordedPointer = `<svg class="pointer" viewBox="0 0 24 24" aria-hidden="true"><path d="M1 1v19l5-4.5 3.5 7.5 3.5-1.6-3.5-7.4H16z"/></svg>`

// boardView renders a covered board, once per size. The painter does the rest,
// and go-app leaves its patches alone because each row's HTML never changes.
type boardView struct {
	Text *locale.Catalog
	Size board.Size
	// Faults changes when the buttons can no longer be trusted.
	Faults int
	// Loading says that there is no painter yet to name the cells.
	Loading bool
}

// CompoID makes go-app mount fresh buttons for another size, where it would
// otherwise keep the rows that look the same to it.
func (b *boardView) CompoID() string { return b.Size.String() + " " + strconv.Itoa(b.Faults) }

func (b *boardView) Render() app.UI {
	var cells string
	rows := make([]app.UI, b.Size.Height)
	for i := range rows {
		if i == 0 || b.Loading { // unnamed, all rows have the same cells
			cells = b.cells(i + 1)
		}
		// Raw rows mount six times as fast as app.Button does.
		rows[i] = app.Raw(`<div role="row" aria-rowindex="` + strconv.Itoa(i+1) + `">` + cells + `</div>`)
	}
	return box("div", "viewport",
		box("div", "sheet", box("div", "field",
			tag("div").Class("ripple"),
			tag("div").Class("neighbours"),
			app.Raw(blankTrail),
			app.Raw(recordedPointer),
			app.Raw(`<canvas class="underlay" aria-hidden="true"></canvas>`),
			tag("div").Role("grid").Aria("label", b.Text.Text("board.label")).
				Aria("colcount", b.Size.Width).Aria("rowcount", b.Size.Height).Body(rows...),
		)),
	)
}

func (b *boardView) cells(row int) string {
	var cells strings.Builder
	for column := 1; column <= b.Size.Width; column++ {
		cells.WriteString(`<button role="gridcell" tabindex="-1" data-state="covered" aria-colindex="` + strconv.Itoa(column))
		if b.Loading {
			name := b.Text.Text("cell.label", "state", b.Text.Text("cell.covered"), "column", column, "row", row)
			cells.WriteString(`" aria-label="` + html.EscapeString(name))
		}
		cells.WriteString(`"></button>`)
	}
	return cells.String()
}

// boardShape gives the style sheet the two comparisons that it cannot make.
func boardShape(size board.Size, taught bool) string {
	const longestFitted, widestTaught = 60, 9
	switch {
	case taught && size.Width <= widestTaught:
		return "" // It fits any screen untransposed, as the lesson draws it.
	case max(size.Width, size.Height) > longestFitted:
		return "vast"
	case size.Width > size.Height:
		return "wide"
	default:
		return ""
	}
}

// veil stands in for the board while the game is paused.
type veil struct {
	Text *locale.Catalog
}

func (v *veil) Render() app.UI {
	return box("div", "veil",
		control(mode.Unveil).Body(
			iconResume.svg(),
			words("strong", "", v.Text.Text("pause.title")),
			words("span", "", v.Text.Text("action.resume")),
		),
	)
}
