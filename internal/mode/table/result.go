package table

import (
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
	"minesweeper/internal/store/history"
)

// Result is the card of a finished game.
type Result struct {
	Title string
	// Remark says what a win is worth.
	Remark       string
	Lost, Record bool
	// Verdict is empty until a loss has been judged.
	Verdict        verdict.Summary
	Time           time.Duration
	Statistics     []figures.Statistic
	Flagged, Mines int
}

func resultOf(text *locale.Catalog, game *play.Game, books *books) Result {
	r := books.ended
	result := Result{
		Title: text.Text("result.lost"), Lost: game.Status() == engine.Lost, Verdict: r.Verdict, Time: r.Entry.Time,
		Statistics: figures.Main(text, r.Stats), Flagged: game.CorrectFlags(), Mines: game.Kind().Level.Mines,
	}
	if !result.Lost {
		result.Title, result.Remark, result.Record = text.Text("result.won"), remarkOnWin(text, game, books), books.rank() == 1
		if game.CountsAsLoss() {
			result.Title = text.Text("result.cleared")
		}
	}
	return result
}

func remarkOnWin(text *locale.Catalog, game *play.Game, books *books) string {
	switch rank := books.rank(); {
	case rank == 1:
		return text.Text("result.record")
	case rank > 1:
		return text.Text("result.rank", "rank", rank)
	case game.CountsAsLoss():
		return text.Text("result.undone-loss")
	case game.Assisted():
		return text.Text("result.assisted")
	case books.ended.Entry.Category == history.Daily:
		return text.Text("result.daily")
	case game.Known():
		return text.Text("result.known")
	case game.WonAtOnce():
		return text.Text("result.at-once")
	}
	return ""
}

// spoken is the card in one go, for a screen reader.
func (r Result) spoken(text *locale.Catalog) string {
	return strings.TrimSpace(text.Text("say.result", "title", r.Title, "time", r.Time,
		"part", r.Flagged, "whole", r.Mines, "remark", r.Remark+r.Verdict.Spoken))
}
