package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// aboutView names the build, and leads to the licences of what it is made from.
type aboutView struct {
	Text *locale.Catalog
	Site mode.Site
}

func (a *aboutView) Render() app.UI {
	text := a.Text
	return tag("div").Class("about").Body(
		tag("p").Class("lead").Text(text.Text("about.lead")),
		tag("dl").Class("controls").Body(figure(text.Text("about.version"), a.Site.Version), figure(text.Text("about.build"), a.Site.Build)),
		tag("div").Class("presets").Body(
			tag("a").Class("button").Attr("href", a.Site.Licences).Attr("target", "_blank").Text(text.Text("about.licences")),
		),
	)
}
