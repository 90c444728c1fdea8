// Bare is the least that go-app can be: a grid of buttons, each of which opens when clicked.
// The start-up benchmark measures the game against it.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type grid struct {
	app.Compo
	open [81]bool
}

func (g *grid) Render() app.UI {
	cells := make([]app.UI, len(g.open))
	for i, open := range g.open {
		state := "covered"
		if open {
			state = "0"
		}
		cells[i] = app.Button().DataSet("state", state).OnClick(func(app.Context, app.Event) { g.open[i] = true })
	}
	return app.Div().Role("grid").DataSet("status", "ready").Body(cells...)
}

func main() {
	app.Route(app.Window().URL().Path, func() app.Composer { return &grid{} })
	app.RunWhenOnBrowser()
}
