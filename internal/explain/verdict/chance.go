package verdict

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/review"
	"minesweeper/internal/locale"
)

// Risk words the risk of a guess, so that it reads differently from [BetterRisk].
func Risk(move review.Move, text *locale.Catalog) string {
	return chance(text, move.Risk, move.BetterRisk, move.Exact)
}

// BetterRisk words the risk of the guess that a move should have been.
func BetterRisk(move review.Move, text *locale.Catalog) string {
	return chance(text, move.BetterRisk, move.Risk, move.Exact)
}

// allExact leaves flags aside, which risk nothing whether they were judged or not.
func allExact(moves []review.Move) bool {
	return !slices.ContainsFunc(moves, func(move review.Move) bool {
		return !move.Exact && move.Move.Action != engine.Flag && move.Move.Action != engine.Mark
	})
}

func survival(moves []review.Move, text *locale.Catalog) string {
	guesses, exact := 0, allExact(moves)
	for _, move := range moves {
		if move.Verdict.IsGuess() {
			guesses++
		}
	}
	key := "verdict.survival.guesses"
	switch {
	case guesses == 0 && exact:
		key = "verdict.survival.no-guess"
	case guesses == 0:
		key = "verdict.survival.none-found"
	case !exact:
		key = "verdict.survival.rough"
	case guesses == 1:
		key = "verdict.survival.one-guess"
	}
	return text.Text(key, "count", guesses, "chance", chance(text, review.Survival(moves), 0, exact))
}

// chance words what is in doubt, and so never as 0% or 100%. It adds a decimal if
// it would otherwise read the same as its rival. An estimate deserves none.
func chance(text *locale.Catalog, of, rival float64, exact bool) string {
	const least = 0.01
	write := func(percent float64, places int) string {
		return text.Text("number.percent", "number", text.Decimal(percent, places))
	}
	switch percent := 100 * of; {
	case !exact && percent < 1:
		return "<" + write(1, 0)
	case !exact && percent > 99:
		return ">" + write(99, 0)
	case !exact:
		return text.Text("verdict.about", "percent", write(percent, 0))
	case percent < least:
		return "<" + write(least, 2)
	case percent > 100-least:
		return ">" + write(100-least, 2)
	case percent < 1 || percent > 99:
		return write(percent, 2)
	case write(percent, 0) == write(100*rival, 0):
		return write(percent, 1)
	default:
		return write(percent, 0)
	}
}
