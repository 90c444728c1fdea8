package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
)

// searchCard shows a long search for a no-guess board, or that it found none.
type searchCard struct {
	Text *locale.Catalog
	table.Search
}

func (s *searchCard) Render() app.UI {
	if !s.Fruitless {
		return box("div", "card strip search",
			box("label", "", words("span", "", s.Text.Text("search.busy")), tag("progress").Attr("value", s.Progress)),
			textButton(mode.Cancel, s.Text.Text("search.cancel")),
		)
	}
	offers := []app.UI{textButton(mode.OrdinaryBoard, s.Text.Text("search.ordinary"))}
	if s.Mines > 0 {
		offers = append(offers, control(mode.FewerMines).Class("button", "primary").Text(s.Text.Text("search.fewer", "count", s.Mines)))
	}
	if s.Fiendish {
		offers = append(offers, textButton(mode.Logic, s.Text.Text("search.deep")).DataSet("argument", generator.Deep.String()))
	}
	return box("div", "card strip notice search",
		tag("p").Role("alert").Text(s.Text.Text(s.Failure)),
		box("div", "card-tools", offers...),
	)
}
