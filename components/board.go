package components

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
	"minesweeper/internal/locale"
)

// boardView renders a covered board, once per size. The painter does the rest,
// and go-app leaves its patches alone because each row's HTML never changes.
type boardView struct {
	app.Compo
	Text *locale.Catalog
	Size board.Size
	// mounted hears of fresh buttons before any frame shows them.
	mounted func()
}

func (b *boardView) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.mounted()
}

// CompoID makes go-app mount fresh buttons for another size, where it would
// otherwise keep the rows that look the same to it.
func (b *boardView) CompoID() string { return b.Size.String() }

func (b *boardView) Render() app.UI {
	cells := rowOfCells(b.Size.Width)
	rows := make([]app.UI, b.Size.Height)
	for i := range rows {
		// Raw rows mount six times as fast as app.Button does.
		rows[i] = app.Raw(`<div role="row" aria-rowindex="` + strconv.Itoa(i+1) + `">` + cells + `</div>`)
	}
	return app.Div().Class("viewport").Body(
		app.Div().Class("sheet").Body(app.Div().Class("field").Body(
			app.Div().Class("ripple"),
			app.Div().Role("grid").Aria("label", b.Text.Text("board.label")).
				Aria("colcount", b.Size.Width).Aria("rowcount", b.Size.Height).Body(rows...),
		)),
	)
}

func rowOfCells(width int) string {
	var cells strings.Builder
	for column := 1; column <= width; column++ {
		cells.WriteString(`<button role="gridcell" tabindex="-1" data-state="covered" aria-colindex="`)
		cells.WriteString(strconv.Itoa(column))
		cells.WriteString(`"></button>`)
	}
	return cells.String()
}

// boardShape gives the style sheet the two comparisons that it cannot make.
func boardShape(size board.Size) string {
	const longestFitted = 60
	switch {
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
	app.Compo
	Text *locale.Catalog
}

func (v *veil) Render() app.UI {
	return app.Div().Class("veil").Body(
		control("unveil").Body(
			iconResume.svg(),
			app.Strong().Text(v.Text.Text("pause.title")),
			app.Span().Text(v.Text.Text("action.resume")),
		),
	)
}
