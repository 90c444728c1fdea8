package play

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// NamedLevel is a standard level with the name that links and flags use.
type NamedLevel struct {
	Name  string
	Level engine.Level
}

// StandardLevels lists the standard levels, easiest first.
func StandardLevels() []NamedLevel {
	return []NamedLevel{
		{"beginner", engine.Beginner()},
		{"intermediate", engine.Intermediate()},
		{"expert", engine.Expert()},
	}
}

// LevelByName finds a standard level.
func LevelByName(name string) (engine.Level, bool) {
	for _, named := range StandardLevels() {
		if named.Name == name {
			return named.Level, true
		}
	}
	return engine.Level{}, false
}

// LevelName is a standard level's name, or "custom".
func LevelName(level engine.Level) string {
	for _, named := range StandardLevels() {
		if named.Level == level {
			return named.Name
		}
	}
	return "custom"
}

// Presets lists the custom levels that other Minesweepers made familiar.
func Presets() []engine.Level {
	return []engine.Level{
		{Size: board.Size{Width: 8, Height: 8}, Mines: 10},
		{Size: board.Size{Width: 10, Height: 10}, Mines: 10},
		{Size: board.Size{Width: 30, Height: 20}, Mines: 130},
	}
}
