package components

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog"
	"minesweeper/internal/input/typed"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// shapeView is a position's size, total and cut-off sides.
type shapeView struct {
	Text *locale.Catalog
	dialog.ShapeView
}

func (s *shapeView) Render() app.UI {
	text := s.Text
	var sides []app.UI
	for _, side := range dialog.EdgeFields {
		sides = append(sides, textButton(mode.CutSide, text.Text("side."+side)).DataSet("argument", side).Aria("pressed", *s.CutOff.Side(side)))
	}
	note := text.Text("shape.total")
	if s.Assumed != "" {
		note = text.Sentences(text.Text("shape.assumed", "total", s.Assumed), note)
	}
	total := numberField(text, typed.Mines, s.Total, s.Faults)
	if s.Unknown {
		total = nothing()
	}
	return tag("form").Class("custom").Attr("novalidate", true).Body(
		numberField(text, typed.Width, strconv.Itoa(s.Size.Width), s.Faults),
		numberField(text, typed.Height, strconv.Itoa(s.Size.Height), s.Faults),
		total, remark("", note),
		textButton(mode.UnknownTotal, text.Text("shape.unknown")).Aria("pressed", s.Unknown),
		words("h3", "", text.Text("shape.cut-off")).ID("cut-off"),
		box("div", "presets", sides...).Role("group").Aria("labelledby", "cut-off"),
		box("div", "buttons", textButton(mode.ClearSketch, text.Text("shape.clear")), submitButton(text.Text("shape.apply"))),
	)
}

// cornersView leaves its canvas to the easel.
type cornersView struct {
	Text *locale.Catalog
	View dialog.CornersView
}

func (c *cornersView) Render() app.UI {
	text, view := c.Text, &c.View
	var edges []app.UI
	for i, side := range dialog.EdgeFields {
		edges = append(edges, box("label", "remark", app.Text(text.Text("side."+side)),
			void("input").Attr("type", "number").Attr("name", side).Attr("max", view.Limits[i]).Attr("min", 0).Attr("value", strconv.Itoa(view.Edges[i]))))
	}
	fault := nothing()
	if view.TooSmall {
		fault = words("p", "fault", text.Text("grid.too-small")).Role("alert")
	}
	return tag("form").Class("custom", "corners").Attr("novalidate", true).Body(
		remark("", text.Text("grid.help")),
		box("canvas", "").Role("img").Aria("label", text.Text("grid.picture")),
		box("div", "edges", edges...).Role("group").Aria("label", text.Text("grid.edges")),
		numberField(text, typed.Width, strconv.Itoa(view.Initial.Width), view.Faults),
		numberField(text, typed.Height, strconv.Itoa(view.Initial.Height), view.Faults),
		fault, submitButton(text.Text("grid.read")),
	)
}
