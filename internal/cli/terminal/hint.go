package terminal

import (
	"slices"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
)

// A lesson is the hint under way.
type lesson struct {
	steps []hint.Step
	told  int
}

// notice ends the lesson at any move but flagging a mine that it has shown.
func (l *lesson) notice(move engine.Move) {
	shown := func(step hint.Step) bool { return hasRole(step, move.At, hint.Mine) }
	if move.Action != engine.Flag || !slices.ContainsFunc(l.steps[:l.told], shown) {
		*l = lesson{}
	}
}

func hasRole(step hint.Step, at board.Cell, role hint.Role) bool {
	return slices.ContainsFunc(step.Marks, func(mark hint.Mark) bool { return mark.At == at && mark.Role == role })
}

// hint tells the next step, or the last one again.
func (s *session) hint() error {
	switch {
	case s.game.Status() == engine.Lost:
		return s.why()
	case s.game.Status() == engine.Won:
		s.offerAnother()
		return nil
	case s.game.Start() != board.Nowhere:
		s.pointToStart()
		return nil
	}
	l := &s.lesson
	if l.steps == nil {
		s.game.Assist(s.Now())
		l.steps = hint.Steps(hint.Question{Position: s.game.Position(), Flags: s.game.Flags(), Near: s.game.LastMove()}, s.Text)
	}
	l.told = min(l.told+1, len(l.steps))
	step := l.steps[l.told-1]
	s.say("terminal.hint.step", "step", l.told, "steps", len(l.steps), "text", step.Spoken)
	s.suggestAfter(step)
	return nil
}

func (s *session) suggestAfter(step hint.Step) {
	column, row := s.game.Size().Locate(step.Open)
	switch {
	case s.lesson.told < len(s.lesson.steps):
		s.say("terminal.hint.more")
	case hasRole(step, step.Open, hint.Wrong):
		s.say("terminal.hint.unflag", "column", column, "row", row)
	case step.Open != board.Nowhere:
		s.say("terminal.hint.open", "column", column, "row", row)
	}
}
