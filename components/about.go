package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/platform/browser"
)

// aboutContent names the build, and leads to the licences of what it is made from.
func (p *page) aboutContent() app.UI {
	text := p.text
	meta := func(name string) string {
		return browser.Find("meta[name=minesweeper-" + name + "]").Attribute("content")
	}
	return app.Div().Class("about").Body(
		app.P().Class("lead").Text(text.Text("about.lead")),
		app.Dl().Class("controls").Body(figure(text.Text("about.version"), meta("version")), figure(text.Text("about.build"), meta("build"))),
		app.Div().Class("presets").Body(
			app.A().Class("button").Href(browser.Find("link[rel=license]").Attribute("href")).Target("_blank").Text(text.Text("about.licences")),
		),
	)
}
