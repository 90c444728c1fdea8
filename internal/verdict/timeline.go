package verdict

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/replay"
	"minesweeper/engine/review"
	"minesweeper/engine/solver"
	"minesweeper/internal/hint"
	"minesweeper/internal/locale"
)

// Timeline is the review of a whole game.
type Timeline struct {
	// Moments are in the order of play. A pause comes before the move that ended it.
	Moments []Moment
	// Survival is a sentence on the chance of surviving all the guesses.
	Survival string
}

// Moment is a turn that is worth a second look.
type Moment struct {
	Turn                int    // an index into the replay's Turns
	Kind                string // "guess", "mistake" or "pause"
	Title, Text, Spoken string
	// Marks are for the board as it was just before the turn.
	Marks []hint.Mark
}

// Review lists the guesses, the mistakes and the longest pauses of a game.
func Review(r *replay.Replay, text *locale.Catalog) Timeline {
	return Narrate(r, review.Moves(r, solver.Budget{}), text)
}

// Narrate is [Review] for a caller that has already judged the moves.
func Narrate(r *replay.Replay, moves []review.Move, text *locale.Catalog) Timeline {
	w := writer{text, r.Layout.Size()}
	timeline := Timeline{Survival: w.survival(moves)}
	game, pauses := engine.NewGame(r.Layout), longPauses(r, moves)
	for turn, move := range moves {
		if pauses[turn] > 0 {
			timeline.Moments = append(timeline.Moments, w.pause(turn, move, pauses[turn], offerIn(game)))
		}
		if move.Verdict.IsGuess() || move.Verdict.IsMistake() {
			timeline.Moments = append(timeline.Moments, w.moment(turn, move))
		}
		game.Apply(move.Move)
	}
	return timeline
}

func (w writer) moment(turn int, move review.Move) Moment {
	better := offerOf(move)
	moment := Moment{Turn: turn, Kind: "guess", Title: w.title(move), Marks: better.marksBeside(move.Move.At)}
	if move.Verdict.IsMistake() {
		moment.Kind = "mistake"
	}
	moment.Text, moment.Spoken = w.account(move, w.deed(move, "verdict.cell.played"), better)
	return moment
}

func (w writer) pause(turn int, move review.Move, length time.Duration, available offer) Moment {
	title := w.Text("verdict.title.pause", "time", w.Text("time.seconds", "seconds", w.Decimal(length.Seconds(), 1)))
	moment := Moment{Turn: turn, Kind: "pause", Title: title, Marks: available.marksBeside(move.Move.At)}
	moment.Text, moment.Spoken = w.offered(available, 0)
	if !available.isSafe() {
		reason := w.Text("verdict.else.no-safe-cell")
		if len(available.cells) == 0 {
			reason = w.Text("verdict.else.unknown")
		}
		moment.Text, moment.Spoken = w.sentences(reason, moment.Text), w.sentences(reason, moment.Spoken)
	}
	return moment
}

func (w writer) survival(moves []review.Move) string {
	guesses, exact := 0, true
	for _, move := range moves {
		exact = exact && move.Exact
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
	return w.Text(key, "count", guesses, "chance", w.percent(review.Survival(moves), 0))
}
