package figures

import (
	"minesweeper/engine"
	"minesweeper/engine/generator"
	"minesweeper/internal/daily"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// LevelTitle names a standard level, and spells out any other.
func LevelTitle(text *locale.Catalog, level engine.Level) string {
	if level.Standard() {
		return text.Text("level." + play.LevelName(level))
	}
	return LevelDetails(text, level)
}

// LevelDetails is a level's size and mines.
func LevelDetails(text *locale.Catalog, level engine.Level) string {
	return text.Text("level.details", "width", level.Width, "height", level.Height, "count", level.Mines)
}

// KindTitle is a level with whatever sets its records apart.
func KindTitle(text *locale.Catalog, kind play.Kind) string {
	title := LevelTitle(text, kind.Level)
	switch kind.Rules() {
	case play.NoGuessing:
		title = text.Text("records.no-guess", "level", title, "grade", text.Text("logic."+kind.Logic.String()))
	case play.Fair:
		title = text.Text("records.fair", "level", title)
	}
	if kind.Strict {
		title = text.Text("rules.with-strict", "rules", title)
	}
	if kind.Dealt().FirstClick == generator.Safe {
		title = text.Text("records.classic", "level", title)
	}
	return title
}

// Cell says what a cell shows.
func Cell(text *locale.Catalog, view engine.View) string {
	if view.IsOpen() && view != 0 {
		return view.String()
	}
	return text.Text("cell." + view.String())
}

// Choice describes a board as the header's choices do: by a standard level's
// name, "custom" or "daily", and by its rules. The date is "" but for a daily board.
func Choice(kind play.Kind, date string) (level string, ruled play.Kind) {
	if date == "" {
		return play.LevelName(kind.Level), kind
	}
	_, kind.Logic, _ = daily.Level(date) // A bad date has no grade.
	return "daily", kind
}
