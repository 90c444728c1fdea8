package components

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
)

// viewerTools takes the game's controls' place during a study.
func (p *page) viewerTools() app.UI {
	text, s := p.text, p.study
	tools := []app.UI{tool("close-viewer", iconBack, text.Text("viewer.close"))}
	switch {
	case s.diagram != nil:
		tools = append(tools, tool("hint", iconHint, text.Text("action.hint")), tool("odds", iconPercent, p.oddsLabel()))
	case s.forWhy:
		tools = append(tools, tool("retry", iconUndo, text.Text("summary.retry")))
	default:
		picture, label := iconResume, text.Text("viewer.play")
		if s.playing {
			picture, label = iconPause, text.Text("action.pause")
		}
		speed := strings.Replace(strconv.FormatFloat(speeds[s.speed], 'g', -1, 64), ".", text.Text("number.point"), 1) + "×"
		tools = append(tools,
			iconTool("replay-back", iconStepBack, text.Text("viewer.back")),
			iconTool("replay-play", picture, label).Class("primary"),
			iconTool("replay-forward", iconStepForward, text.Text("viewer.forward")),
			control("replay-speed").Class("button", "speed").Aria("label", text.Text("viewer.speed", "speed", speed)).Text(speed),
			iconTool(string(summaryDialog), iconMore, text.Text("summary.title")),
		)
	}
	return app.Div().Class("tools", "study-tools").Body(tools...)
}

// viewerCard is a replay's timeline, and what the review says of the chosen moment.
func (p *page) viewerCard() app.UI {
	text, s := p.text, p.study
	words := []app.UI{app.P().Class("thinking").Text(text.Text("advice.thinking"))}
	options := []app.UI{option("0", text.Text("viewer.overview"), s.chosen == 0)}
	var marks strings.Builder
	if s.timeline != nil {
		words = []app.UI{app.H2().Text(s.recording.title(text)), app.P().Text(s.timeline.Survival)}
		for i, moment := range s.timeline.Moments {
			at := s.playback.TurnTime(moment.Turn)
			options = append(options, option(strconv.Itoa(i+1), locale.Clock(at)+" "+moment.Title, s.chosen == i+1))
			fmt.Fprintf(&marks, `<svg x="%.2f%%" class="%s" data-action="moment" data-argument="%d"><path d="M-9 0h18v20H-9z"/><path d="%s"/></svg>`,
				100*at.Seconds()/max(s.playback.Length().Seconds(), 0.001), moment.Kind, i+1, momentShapes[moment.Kind])
		}
	}
	if moment, ok := s.moment(); ok {
		words = []app.UI{app.H2().Text(moment.Title), app.P().Text(moment.Text)}
	}
	return app.Section().Class("card", "viewer").Body(
		app.Div().Class("timeline").Body(
			app.Raw(`<svg class="moments" aria-hidden="true">`+marks.String()+`</svg>`),
			&timelineSlider{mounted: p.updateReadouts},
			unseen(text.Text("viewer.timeline")).ID("timeline-name"),
		),
		app.Div().Class("card-tools").Body(
			app.Select().Aria("label", text.Text("viewer.moments")).Body(options...),
			iconTool("hint", iconHint, text.Text("action.hint")),
			iconTool("odds", iconPercent, p.oddsLabel()),
		),
		app.Div().Class("words").TabIndex(0).Role("group").Aria("label", text.Text("viewer.moments")).Body(words...),
	)
}

// timelineSlider is moved by the page, and not by a render.
type timelineSlider struct {
	app.Compo
	mounted func()
}

func (s *timelineSlider) OnMount(app.Context) { s.mounted() }

func (s *timelineSlider) Render() app.UI {
	return app.Input().Type("range").Max(timelineSteps).Aria("labelledby", "timeline-name")
}

// momentShapes tells the kinds of moment apart without colour.
var momentShapes = map[string]string{
	"guess":   "M0 4l6 6-6 6-6-6z",
	"mistake": "M-7 3H7L0 16z",
	"pause":   "M-4 5h3v10h-3zM1 5h3v10H1z",
}

// title is the result, with the verdict and the player's name where there are any.
func (r *recording) title(text *locale.Catalog) string {
	parts := []string{levelTitle(text, r.stats.Level), text.Text("viewer." + r.entry.Result), text.Seconds(r.entry.Time)}
	if r.entry.Player != "" {
		parts = append([]string{r.entry.Player}, parts...)
	}
	return strings.Join(parts, " · ")
}
