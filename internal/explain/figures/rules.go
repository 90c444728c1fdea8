package figures

import (
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// RulesTitle names a kind's rules, with their difficulty and whether they are strict.
func RulesTitle(text *locale.Catalog, kind play.Kind) string {
	title := text.Text("rules." + string(kind.Rules()))
	if kind.Rules() == play.NoGuessing && kind.Logic != generator.Any {
		title = text.Text("rules.graded", "grade", text.Text("logic."+kind.Logic.String()))
	}
	if kind.Strict {
		title = text.Text("rules.with-strict", "rules", title)
	}
	return title
}

// Promise says what a kind's rules make of a guess. For Classic rules it is empty.
func Promise(text *locale.Catalog, kind play.Kind) string {
	var promise, threat string
	switch kind.Rules() {
	case play.NoGuessing:
		promise = text.Text("tip.no-guess")
	case play.Fair:
		promise = text.Text("tip.fair")
	}
	if kind.Strict {
		threat = text.Text("tip.strict")
	}
	return text.Sentences(promise, threat)
}
