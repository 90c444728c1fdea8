package terminal

import (
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/mode/table"
	"minesweeper/internal/play"
)

func (s *session) showResult() {
	result, style := s.result(), boldGreen
	if result.Lost {
		style = boldRed
	}
	s.say("terminal.result", "title", s.paint(style, result.Title), "time", result.Time)
	s.showFigures(result.Statistics)
	// A hard position takes a moment to judge. A failed write shows at the prompt.
	_ = s.screen.Flush()
	s.table.work(nil)
	if luck := s.result().Luck; luck != "" {
		s.println(luck)
	}
	if loss := s.result().Verdict; loss.Code != "" {
		s.println("")
		s.println(s.paint(bold, loss.Title))
		s.println(loss.Spoken)
		s.say("terminal.why.offer")
	}
	s.offerAnother()
}

func (s *session) result() table.Result {
	result, _ := s.table.View().Card.(table.Result)
	return result
}

func (s *session) showFigures(statistics []figures.Statistic) {
	var values []any
	for _, stat := range statistics {
		// An en dash is twice as wide in East Asian terminals.
		values = append(values, stat.Name, strings.Replace(stat.Value, figures.Undefined, "-", 1))
	}
	s.say("terminal.figures", values...)
}

// why backs up the verdict on a loss, under the board that the player had then.
func (s *session) why() error {
	if s.table.Game().Status() != engine.Lost {
		s.say("terminal.why.no-loss")
		return nil
	}
	recording := s.table.Game().Replay()
	before := play.NewPlayback(recording, s.table.Game().Facts().Start)
	before.SeekBefore(before.Turns() - 1)
	s.say("terminal.why.before")
	s.println("")
	s.drawBoard(before.Game())
	s.println("")
	facts := s.table.Game().Facts()
	for _, step := range verdict.Why(recording, verdict.Conditions{Start: facts.Start, Rules: facts.Kind.Guesses()}, s.Text) {
		s.println(step.Spoken)
	}
	s.offerAnother()
	return nil
}

func (s *session) offerAnother() { s.say("terminal.again") }
