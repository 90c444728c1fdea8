package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// aboutView names the build, and leads to the licences of what it is made from.
type aboutView struct {
	app.Compo
	Text *locale.Catalog
	Site mode.Site
}

func (a *aboutView) Render() app.UI {
	text := a.Text
	return app.Div().Class("about").Body(
		app.P().Class("lead").Text(text.Text("about.lead")),
		app.Dl().Class("controls").Body(figure(text.Text("about.version"), a.Site.Version), figure(text.Text("about.build"), a.Site.Build)),
		app.Div().Class("presets").Body(
			app.A().Class("button").Href("%s", a.Site.Licences).Target("_blank").Text(text.Text("about.licences")),
		),
	)
}
