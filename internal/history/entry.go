// Package history keeps every game's result and replay, sums them up, and
// moves them in and out of backups. docs/records.md describes the formats.
package history

import (
	"time"

	"minesweeper/internal/play"
)

// Entry is the result of one game.
type Entry struct {
	// ID is unique among all games.
	ID    string
	Ended time.Time
	// Kind may be one that we would not deal, if the game was imported.
	Kind play.Kind
	// Category is one of Categories.
	Category string
	// Result is Won, Lost or Abandoned.
	Result                   string
	Time                     time.Duration
	BBBV, SolvedBBBV, Clicks int
	// Verdict is one of Verdicts, or "" if the game was not lost or not judged.
	Verdict string
	// Daily is the date of a daily board.
	Daily string
	// Player comes from an imported replay, and may be any text.
	Player string
}

// The categories of game, whose records are kept apart.
const (
	Ordinary = "ordinary"
	Daily    = "daily"
	Assisted = "assisted"
	Practice = "practice"
	Imported = "imported"
)

// The results of a game.
const (
	Won       = "won"
	Lost      = "lost"
	Abandoned = "abandoned"
)

// IsBackup reports whether a file that begins with head is meant as a backup.
func IsBackup(name string, head []byte) bool { return false }
