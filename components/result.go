package components

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

func (p *page) resultTitle() string {
	switch {
	case p.game.Status() == engine.Lost:
		return p.text.Text("result.lost")
	case p.game.CountsAsLoss():
		return p.text.Text("result.cleared")
	default:
		return p.text.Text("result.won")
	}
}

// rank is the game's place among the best times, or 0.
func (p *page) rank() int { return store.Rank(p.best, p.saver.ID()) }

// resultRemark says what a win is worth.
func (p *page) resultRemark() string {
	switch rank := p.rank(); {
	case p.game.Status() != engine.Won:
		return ""
	case rank == 1:
		return p.text.Text("result.record")
	case rank > 1:
		return p.text.Text("result.rank", "rank", rank)
	case p.game.CountsAsLoss():
		return p.text.Text("result.undone-loss")
	case p.game.Assisted():
		return p.text.Text("result.assisted")
	case p.ended.entry.Category == history.Daily:
		return p.text.Text("result.daily")
	case p.game.Known():
		return p.text.Text("result.known")
	}
	return ""
}

// spokenResult is the card in one go, for a screen reader.
func (p *page) spokenResult() string {
	return strings.TrimSpace(p.text.Text("say.result", "title", p.resultTitle(), "time", p.ended.entry.Time,
		"part", p.game.CorrectFlags(), "whole", p.game.Kind().Level.Mines, "remark", p.resultRemark()+p.ended.verdict.Spoken))
}

// resultCard sums up a finished game.
func (p *page) resultCard() app.UI {
	text, r := p.text, p.ended
	remark := app.P().Class("remark").Text(p.resultRemark())
	if p.rank() == 1 {
		remark.Class("record")
	}
	headline := []app.UI{app.H2().ID("result-title").Text(p.resultTitle()), remark}
	if r.verdict.Code != "" {
		headline = append(headline, verdictWords(r))
	}
	shown := []app.UI{figure(text.Text("result.time"), text.Seconds(r.entry.Time))}
	for _, stat := range figures.Main(text, r.stats) {
		shown = append(shown, figure(text.Text("stat."+stat.Name), stat.Value).Title("%s", text.Text("stat."+stat.Name+".note")))
	}
	shown = append(shown, figure(text.Text("result.flagged"),
		text.Text("result.fraction", "part", p.game.CorrectFlags(), "whole", p.game.Kind().Level.Mines)))

	var tools []app.UI
	if r.stats.Lost {
		tools = append(tools, textButton("why", text.Text("summary.why")), textButton("retry", text.Text("summary.retry")))
	}
	tools = append(tools,
		tool(string(summaryDialog), iconMore, text.Text("summary.title")),
		textButton("play-again", text.Text("action.play-again")).Class("primary"))
	return app.Section().Class("card", "result").Aria("labelledby", "result-title").Body(
		app.Div().Class("headline").Body(headline...),
		app.Dl().Class("figures").Body(shown...),
		app.Div().Class("card-tools").Body(tools...),
	)
}

func verdictWords(r *recording) app.UI {
	return app.P().Class("verdict").DataSet("value", "verdict").DataSet("verdict", r.verdict.Code).Body(
		app.Strong().Text(r.verdict.Title), app.Text(" "), app.Span().Text(r.verdict.Text),
	)
}

func figure(name, value string) app.HTMLDiv {
	return app.Div().Body(app.Dt().Text(name), app.Dd().Text(value))
}
