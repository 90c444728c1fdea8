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
	return box("div", "about",
		words("p", "lead", text.Text("about.lead")),
		box("dl", "controls", figure(text.Text("about.version"), a.Site.Version), figure(text.Text("about.build"), a.Site.Build)),
		box("div", "presets",
			tag("a").Class("button").Attr("href", a.Site.Licences).Attr("target", "_blank").Text(text.Text("about.licences")),
		),
	)
}
