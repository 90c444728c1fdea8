package verdict

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/review"
	"minesweeper/internal/locale"
)

// A writer words the moves of one board in one language.
type writer struct {
	*locale.Catalog
	size board.Size
}

func (w writer) title(move review.Move) string {
	switch {
	case move.Verdict == review.FairGuess && move.Fatal:
		return w.Text("verdict.title.bad-luck")
	case move.Verdict == review.FairGuess:
		return w.Text("verdict.title.fair-guess")
	case move.Verdict == review.WrongFlag || move.Fatal && move.Move.Action == engine.Chord:
		return w.Text("verdict.title.wrong-flag")
	case move.Verdict == review.WorseGuess:
		return w.Text("verdict.title.worse-guess")
	case move.Verdict == review.NeedlessGuess:
		return w.Text("verdict.title.needless-guess")
	}
	return w.Text("verdict.title.provable-mine")
}

// deed says what a guess or a mistake risked. The subject is the key of what to
// call an opened cell.
func (w writer) deed(move review.Move, subject string) string {
	key := "verdict.deed.guess"
	switch chord := move.Move.Action == engine.Chord; {
	case move.Verdict == review.ProvableMine:
		key = "verdict.deed.mine"
	case move.Verdict == review.WrongFlag && chord:
		key = "verdict.deed.doomed-chord"
	case move.Verdict == review.WrongFlag:
		key = "verdict.deed.flag"
	case chord:
		key = "verdict.deed.chord"
	}
	return w.Text(key, "cell", w.Text(subject), "risk", w.risk(move))
}

// account follows a deed with what else there was to do.
func (w writer) account(move review.Move, deed string, better offer) (seen, spoken string) {
	seen, spoken = w.offered(better, move.Risk)
	if move.Verdict == review.FairGuess {
		seen = w.Text("verdict.else.nothing")
		if !move.Exact {
			seen = w.Text("verdict.else.unknown")
		}
		spoken = seen
	}
	where := w.Text("verdict.move-at", "place", w.place(move.Move.At))
	return w.sentences(deed, seen), w.sentences(where, w.sentences(deed, spoken))
}

// offered words an offer, whose risk must not read the same as that of the move played.
func (w writer) offered(o offer, played float64) (seen, spoken string) {
	if len(o.cells) == 0 {
		return "", ""
	}
	seen, spoken = "verdict.else.guess", "verdict.else.guess-at"
	switch {
	case o.mined:
		seen, spoken = "verdict.else.mined-guess", "verdict.else.mined-guess"
	case len(o.cells) > 1:
		seen, spoken = "verdict.else.safe-cells", "verdict.else.safe-cells-at"
	case o.isSafe():
		seen, spoken = "verdict.else.safe-cell", "verdict.else.safe-cell-at"
	}
	values := []any{"label", guessLabel, "place", w.place(o.cells[0]), "count", len(o.cells), "risk", w.percent(o.risk, played)}
	return w.Text(seen, values...), w.Text(spoken, values...)
}

func (w writer) risk(move review.Move) string {
	percent := w.percent(move.Risk, move.BetterRisk)
	if !move.Exact {
		return w.Text("verdict.about", "percent", percent)
	}
	return percent
}

// percent words a chance that is in doubt, and so never as 0 or 100. It adds a
// decimal if the chance would otherwise read the same as its rival, which may be 0.
func (w writer) percent(chance, rival float64) string {
	const least = 0.01
	percent, places := 100*chance, 0
	switch {
	case percent < least:
		return "<" + w.Decimal(least, 2) + "%"
	case percent > 100-least:
		return ">" + w.Decimal(100-least, 2) + "%"
	case percent < 1 || percent > 99:
		places = 2
	case w.Decimal(percent, 0) == w.Decimal(100*rival, 0):
		places = 1
	}
	return w.Decimal(percent, places) + "%"
}

func (w writer) place(at board.Cell) string {
	column, row := w.size.Locate(at)
	return w.Text("hint.place", "column", column, "row", row)
}

func (w writer) sentences(first, second string) string {
	if second == "" {
		return first
	}
	return w.Text("hint.join.sentences", "first", first, "second", second)
}
