package verdict

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/review"
	"minesweeper/internal/course/topic"
)

// lessonOf is the idea that would have avoided a fatal move, made in a game as it then stood.
func lessonOf(game *engine.Game, fatal review.Move) topic.Topic {
	missed := board.Nowhere
	if fatal.Risk == 1 {
		missed = culprit(game, fatal.Move)
	}
	if missed == board.Nowhere && offerOf(fatal).isSafe() {
		missed = fatal.Better
	}
	switch {
	case game.Status() == engine.Ready:
		return "" // There was nothing to go by.
	case missed == board.Nowhere:
		return topic.Guess
	}
	flags := cellsWhere(game.Layout().Size(), func(at board.Cell) bool { return game.View(at) == engine.Flagged })
	return topic.OfCell(game.Position(), flags, missed)
}
