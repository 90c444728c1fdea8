package terminal

import (
	"math"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/replay"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/play"
)

// undefined stands for a rate that would divide by zero.
const undefined = "-"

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
	bbbv, speed, efficiency := s.Text.Number(stats.BBBV), undefined, undefined
	if !stats.Won {
		bbbv = s.Text.Text("result.fraction", "part", stats.SolvedBBBV, "whole", stats.BBBV)
	}
	if rate, ok := stats.Speed(); ok {
		speed = s.Text.Decimal(rate, 2)
	}
	if rate, ok := stats.Efficiency(); ok {
		efficiency = s.Text.Text("number.percent", "number", int(math.Round(100*rate)))
	}
	s.say("terminal.figures", "bbbv", bbbv, "speed", speed, "efficiency", efficiency)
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
