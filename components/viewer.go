package components

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/viewer"
)

type whyTools struct {
	Text *locale.Catalog
}

func (t *whyTools) Render() app.UI {
	return visitTools(t.Text, tool(mode.Retry, iconUndo, t.Text.Text("summary.retry")))
}

type replayTools struct {
	Text *locale.Catalog
	viewer.Tools
}

func (t *replayTools) Render() app.UI {
	text := t.Text
	picture, label := iconResume, text.Text("viewer.play")
	if t.Playing {
		picture, label = iconPause, text.Text("action.pause")
	}
	speed := text.Decimal(t.Speed, -1) + "×"
	return visitTools(text,
		iconTool(mode.ReplayBack, iconStepBack, text.Text("viewer.back")),
		iconTool(mode.ReplayPlay, picture, label).Class("primary"),
		iconTool(mode.ReplayForward, iconStepForward, text.Text("viewer.forward")),
		control(mode.ReplaySpeed).Class("button", "speed").Aria("label", text.Text("viewer.speed", "speed", speed)).Text(speed),
		iconTool(mode.DetailsDialog, iconMore, text.Text("summary.title")),
	)
}

// timelineCard leaves its slider to the read-outs.
type timelineCard struct {
	Text             *locale.Catalog
	Timeline         viewer.Timeline
	OddsShown, Trail bool
}

func (c *timelineCard) Render() app.UI {
	text, timeline := c.Text, c.Timeline
	said := []app.UI{words("p", "thinking", text.Text("advice.thinking"))}
	if timeline.Title != "" {
		said = []app.UI{words("h2", "", timeline.Title), words("p", "", timeline.Text)}
	}
	options := []app.UI{option("0", text.Text("viewer.overview"), timeline.Chosen == 0)}
	var marks strings.Builder
	along := 0.0
	for i, moment := range timeline.Moments {
		options = append(options, option(strconv.Itoa(i+1), locale.Clock(moment.Time)+" "+moment.Title, timeline.Chosen == i+1))
		// The gaps shrink and the marks do not, so close moments stand side by side.
		fmt.Fprintf(&marks, `<svg width="%.2f%%" height="1"></svg><button type="button" tabindex="-1" class="%s" data-action="%v" data-argument="%d">`+
			`<svg viewBox="-10 0 20 20"><path d="%s"/></svg></button>`, 100*(moment.Along-along), moment.Kind, mode.Moment, i+1, momentShape(moment.Kind))
		along = moment.Along
	}
	fmt.Fprintf(&marks, `<svg width="%.2f%%" height="1"></svg>`, 100*(1-along))
	return box("section", "card viewer",
		box("div", "timeline",
			app.Raw(`<div class="moments" aria-hidden="true">`+marks.String()+`</div>`),
			void("input").Attr("type", "range").Attr("name", viewer.PlaceField).Attr("max", mode.TimelinePlaces).Aria("labelledby", "timeline-name"),
			unseen(text.Text("viewer.timeline")).ID("timeline-name"),
		),
		box("div", "card-tools",
			tag("select").Attr("name", viewer.MomentField).Aria("label", text.Text("viewer.moments")).Body(options...),
			iconTool(mode.ShowTrail, iconTrail, text.Text("viewer.trail")).Aria("pressed", c.Trail),
			iconTool(mode.Hint, iconHint, text.Text("action.hint")),
			iconTool(mode.Odds, iconPercent, oddsLabel(text, c.OddsShown)),
		),
		cardWords(text.Text("viewer.moments")).Body(said...),
	)
}

// momentShape tells the kinds of moment apart without colour.
func momentShape(kind string) string {
	switch kind {
	case "guess":
		return "M0 4l6 6-6 6-6-6z"
	case "mistake":
		return "M-7 3H7L0 16z"
	}
	return "M-4 5h3v10h-3zM1 5h3v10H1z" // a pause
}
