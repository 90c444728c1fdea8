package figures

import (
	"minesweeper/engine"
	"minesweeper/engine/generator"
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
	if kind.Logic != generator.Luck {
		return text.Text("records.no-guess", "level", title, "grade", text.Text("logic."+kind.Logic.String()))
	}
	if kind.FirstClick == generator.Safe {
		return text.Text("records.classic", "level", title)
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
