package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
)

// resultCard sums up a finished game.
type resultCard struct {
	Text *locale.Catalog
	table.Result
}

func (r *resultCard) Render() app.UI {
	return tag("section").Class("card", "result").Aria("labelledby", "result-title").Body(
		tag("div").Class("words").TabIndex(0).Role("group").Aria("labelledby", "result-title").Body(
			r.headline(),
			duelPart(r.Text, r.Duel),
			r.account(),
			weekPart(r.Text, r.Week),
		),
		box("div", "card-tools", r.buttons()...),
		r.figures(),
		lessonLink(r.Text, r.Verdict.Lesson),
	)
}

func (r *resultCard) headline() app.UI {
	badge := nothing()
	switch {
	case r.Record:
		badge = words("span", "badge record", r.Badge)
	case r.Badge != "":
		badge = words("span", "remark", r.Badge)
	case r.Week.Streak != "":
		badge = words("span", "badge", r.Week.Streak)
	}
	return box("div", "headline", tag("h2").ID("result-title").Text(r.Title), badge, words("p", "score", r.Text.Seconds(r.Time)))
}

// account is the sentence: why the game was lost, or what the win is worth.
func (r *resultCard) account() app.UI {
	switch {
	case !r.Lost:
		return box("div", "account", box("p", "", app.Text(r.Remark+" "), words("span", "luck", r.Luck).DataSet("value", "luck")))
	case r.Verdict.Code == "":
		return box("div", "account")
	}
	return box("div", "account", tag("p").Class("verdict").DataSet("value", "verdict").DataSet("verdict", r.Verdict.Code).Body(
		words("strong", "", r.Verdict.Title), app.Text(" "), words("span", "", r.Verdict.Text),
	))
}

// buttons lie under the thumb on a phone, which leaves Retry and the replay to Details.
func (r *resultCard) buttons() []app.UI {
	text := r.Text
	again := textButton(mode.PlayAgain, text.Text("action.play-again")).Class("primary")
	details := tool(mode.DetailsDialog, iconMore, text.Text("summary.title"))
	if r.Lost {
		return []app.UI{textButton(mode.Why, text.Text("summary.why")), again, textButton(mode.Retry, text.Text("summary.retry")), details}
	}
	return []app.UI{again, textButton(mode.Challenge, text.Text("share.title")), textButton(mode.WatchReplay, text.Text("result.replay")), details}
}

func (r *resultCard) figures() app.UI {
	text := r.Text
	var shown []app.UI
	for _, stat := range r.Statistics {
		shown = append(shown, figure(text.Text("stat."+stat.Name), stat.Value).Title("%s", text.Text("stat."+stat.Name+".note")))
	}
	if r.Lost {
		shown = append(shown, figure(text.Text("result.flagged"), text.Text("result.fraction", "part", r.Flagged, "whole", r.Mines)))
	}
	return box("dl", "figures", shown...)
}
