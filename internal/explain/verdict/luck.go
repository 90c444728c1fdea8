package verdict

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/replay"
	"minesweeper/engine/review"
	"minesweeper/engine/solver"
	"minesweeper/internal/locale"
)

// Luck says whether a won game needed any.
func Luck(r *replay.Replay, under Conditions, text *locale.Catalog) string {
	return luckOf(slices.Collect(under.Judge().Moves(r, solver.Budget{})), text)
}

func luckOf(moves []review.Move, text *locale.Catalog) string {
	forced, needless, exact := 0, 0, true
	for _, move := range moves {
		exact = exact && (move.Exact || move.Move.Action == engine.Flag || move.Move.Action == engine.Mark)
		switch {
		case move.Verdict == review.NeedlessGuess:
			needless++
		case move.Verdict.IsGuess() && !spared(move):
			forced++
		}
	}
	w := writer{Catalog: text}
	count := func(n int, one, many string) string {
		switch n {
		case 0:
			return ""
		case 1:
			return w.Text(one)
		}
		return w.Text(many, "count", n)
	}
	said := w.sentences(sparedGuesses(moves, text), count(forced, "luck.one-forced", "luck.forced"))
	said = w.sentences(said, count(needless, "luck.one-needless", "luck.needless"))
	switch {
	case !exact:
		return w.sentences(said, w.Text("luck.unjudged"))
	case said == "":
		return w.Text("luck.none")
	}
	return said
}
