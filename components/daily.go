package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

type dailyView struct {
	app.Compo
	Text *locale.Catalog
	dialog.DailyView
}

func (d *dailyView) Render() app.UI {
	text := d.Text
	var days []app.UI
	for _, day := range d.Days {
		days = append(days, control(mode.DailyBoard).Class("button").DataSet("argument", day.Date).Aria("pressed", day.OnTable).Body(
			app.Span().Text(day.Name), app.Small().Text(day.State),
		))
	}
	fault := nothing()
	if d.BadDate {
		fault = app.P().Class("fault").Role("alert").Text(text.Text("daily.bad-date"))
	}
	return app.Div().Body(
		app.P().Class("lead").Text(text.Text("daily.lead")),
		app.Div().Class("choices", "explained", "days").Body(days...),
		app.H3().Body(app.Label().For("daily-date").Text(text.Text("daily.other"))),
		app.Form().Class("other-day").NoValidate(true).Body(
			app.Input().Type("date").ID("daily-date").Name(dialog.DateField).Min("2000-01-01").Max(d.Days[0].Date),
			app.Button().Type("submit").Class("button").Text(text.Text("custom.start")),
		),
		fault,
	)
}
