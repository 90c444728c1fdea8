package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
)

// noGuessSwitch stands beside the level, and opens the choice of grades.
func noGuessSwitch(text *locale.Catalog, logic generator.Logic) app.UI {
	return control(mode.NoGuessDialog).Class("button", "no-guess").DataSet("on", logic != generator.Luck).
		Text(text.Text("logic.switch", "grade", text.Text("logic."+logic.String())))
}

type noGuessView struct {
	app.Compo
	Text  *locale.Catalog
	Logic generator.Logic
}

func (n *noGuessView) Render() app.UI {
	var choices []app.UI
	for logic := range generator.Deep + 1 {
		key := "logic." + logic.String()
		choices = append(choices, control(mode.Logic).Class("button").DataSet("argument", logic.String()).
			Aria("pressed", logic == n.Logic).Body(
			app.Span().Text(n.Text.Text(key)),
			app.Small().Text(n.Text.Text(key+".note")),
		))
	}
	return app.Div().Body(
		app.P().Class("lead").Text(n.Text.Text("logic.lead")),
		app.Div().Class("choices", "explained").Body(choices...),
	)
}

// searchCard shows a long search for a no-guess board, or that it found none.
type searchCard struct {
	app.Compo
	Text *locale.Catalog
	table.Search
}

func (s *searchCard) Render() app.UI {
	if !s.Fruitless {
		return app.Div().Class("card", "strip", "search").Body(
			app.Label().Body(app.Span().Text(s.Text.Text("search.busy")), app.Progress().Value(s.Progress)),
			control(mode.Cancel).Class("button").Text(s.Text.Text("search.cancel")),
		)
	}
	offers := []app.UI{control(mode.OrdinaryBoard).Class("button").Text(s.Text.Text("search.ordinary"))}
	if s.Fewer > 0 {
		offers = append(offers, control(mode.FewerMines).Class("button", "primary").Text(s.Text.Text("search.fewer", "count", s.Fewer)))
	}
	return app.Div().Class("card", "strip", "notice", "search").Body(
		app.P().Role("alert").Text(s.Text.Text("search.none")),
		app.Div().Class("card-tools").Body(offers...),
	)
}
