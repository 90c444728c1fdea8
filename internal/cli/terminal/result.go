package terminal

import (
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/replay"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/play"
)

func (s *session) showResult(elapsed time.Duration) {
	title := s.paint(boldGreen, s.Text.Text("result.won"))
	if s.game.Status() == engine.Lost {
		title = s.paint(boldRed, s.Text.Text("result.lost"))
	}
	s.say("terminal.result", "title", title, "time", elapsed)
	recording := s.game.Replay()
	s.showFigures(recording.Stats())
	// A hard position takes a moment to judge. A failed write shows at the prompt.
	_ = s.screen.Flush()
	if loss, lost := verdict.Loss(recording, s.game.Facts().Start, s.Text); lost {
		s.println("")
		s.println(s.paint(bold, loss.Title))
		s.println(loss.Spoken)
		s.say("terminal.why.offer")
	}
	s.offerAnother()
}

func (s *session) showFigures(stats replay.Stats) {
	var values []any
	for _, stat := range figures.Main(s.Text, stats) {
		// An en dash is twice as wide in East Asian terminals.
		values = append(values, stat.Name, strings.Replace(stat.Value, figures.Undefined, "-", 1))
	}
	s.say("terminal.figures", values...)
}

// why backs up the verdict on a loss, under the board that the player had then.
func (s *session) why() error {
	if s.game.Status() != engine.Lost {
		s.say("terminal.why.no-loss")
		return nil
	}
	recording := s.game.Replay()
	before := play.NewPlayback(recording)
	before.SeekBefore(before.Turns() - 1)
	s.say("terminal.why.before")
	s.println("")
	s.drawBoard(before.Game())
	s.println("")
	for _, step := range verdict.Why(recording, s.game.Facts().Start, s.Text) {
		s.println(step.Spoken)
	}
	s.offerAnother()
	return nil
}

func (s *session) offerAnother() { s.say("terminal.again") }
