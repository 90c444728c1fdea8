package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
)

// resultCard sums up a finished game.
type resultCard struct {
	app.Compo
	Text *locale.Catalog
	table.Result
}

func (r *resultCard) Render() app.UI {
	text := r.Text
	remark := app.P().Class("remark").Text(r.Remark)
	if r.Record {
		remark.Class("record")
	}
	headline := []app.UI{app.H2().ID("result-title").Text(r.Title), remark}
	if r.Verdict.Code != "" {
		headline = append(headline, app.P().Class("verdict").DataSet("value", "verdict").DataSet("verdict", r.Verdict.Code).Body(
			app.Strong().Text(r.Verdict.Title), app.Text(" "), app.Span().Text(r.Verdict.Text),
		))
	}
	shown := []app.UI{figure(text.Text("result.time"), text.Seconds(r.Time))}
	for _, stat := range r.Statistics {
		shown = append(shown, figure(text.Text("stat."+stat.Name), stat.Value).Title("%s", text.Text("stat."+stat.Name+".note")))
	}
	shown = append(shown, figure(text.Text("result.flagged"), text.Text("result.fraction", "part", r.Flagged, "whole", r.Mines)))

	var tools []app.UI
	if r.Lost {
		tools = append(tools, textButton(mode.Why, text.Text("summary.why")), textButton(mode.Retry, text.Text("summary.retry")))
	}
	tools = append(tools,
		tool(mode.DetailsDialog, iconMore, text.Text("summary.title")),
		textButton(mode.PlayAgain, text.Text("action.play-again")).Class("primary"))
	return app.Section().Class("card", "result").Aria("labelledby", "result-title").Body(
		app.Div().Class("headline").Body(headline...),
		app.Dl().Class("figures").Body(shown...),
		app.Div().Class("card-tools").Body(tools...),
	)
}
