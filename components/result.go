package components

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/internal/locale"
	"minesweeper/internal/records"
)

// resultCard sums up a finished game.
type resultCard struct {
	app.Compo
	Text           *locale.Catalog
	Won            bool
	Time           time.Duration
	Flagged, Mines int
	// Rank is the place among the best times, or 0.
	Rank int
	// Known says that the layout could have been known.
	Known    bool
	Assisted bool
	// UndoneLoss says that a mine was hit on the way to a win.
	UndoneLoss bool
}

func (p *page) result() *resultCard {
	return &resultCard{
		Text:       p.text,
		Won:        p.game.Status() == engine.Won,
		Time:       p.game.Elapsed(0),
		Flagged:    p.game.CorrectFlags(),
		Mines:      p.game.Kind().Level.Mines,
		Rank:       records.Rank(p.best, p.saver.ID()),
		Known:      p.game.Known(),
		Assisted:   p.game.Assisted(),
		UndoneLoss: p.game.Status() == engine.Won && p.game.CountsAsLoss(),
	}
}

func (r *resultCard) title() string {
	switch {
	case r.UndoneLoss:
		return r.Text.Text("result.cleared")
	case r.Won:
		return r.Text.Text("result.won")
	}
	return r.Text.Text("result.lost")
}

func (r *resultCard) remark() string {
	switch {
	case r.Rank == 1:
		return r.Text.Text("result.record")
	case r.Rank > 1:
		return r.Text.Text("result.rank", "rank", r.Rank)
	case r.UndoneLoss:
		return r.Text.Text("result.undone-loss")
	case r.Won && r.Assisted:
		return r.Text.Text("result.assisted")
	case r.Won && r.Known:
		return r.Text.Text("result.known")
	}
	return ""
}

// spoken is the whole card in one go, for a screen reader.
func (r *resultCard) spoken() string {
	return strings.TrimSpace(r.Text.Text("say.result",
		"title", r.title(), "time", r.Time, "part", r.Flagged, "whole", r.Mines, "remark", r.remark()))
}

func (r *resultCard) Render() app.UI {
	remark := app.P().Class("remark").Text(r.remark())
	if r.Rank == 1 {
		remark.Class("record")
	}
	return app.Section().Class("card", "result").Aria("labelledby", "result-title").Body(
		app.Div().Class("headline").Body(app.H2().ID("result-title").Text(r.title()), remark),
		app.Dl().Class("figures").Body(
			figure(r.Text.Text("result.time"), r.Text.Seconds(r.Time)),
			figure(r.Text.Text("result.flagged"), r.Text.Text("result.fraction", "part", r.Flagged, "whole", r.Mines)),
		),
		control("play-again").Class("button", "primary").Text(r.Text.Text("action.play-again")),
	)
}

func figure(name, value string) app.UI {
	return app.Div().Body(app.Dt().Text(name), app.Dd().Text(value))
}
