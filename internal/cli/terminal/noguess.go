package terminal

import (
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/generator"
	"minesweeper/internal/play"
)

// startWithoutGuessing deals a no-guess board around a first click, and plays it.
func (s *session) startWithoutGuessing(first engine.Move) error {
	kind := s.game.Kind()
	layout, err := generator.NoGuess(kind.Level, first.At, kind.Logic, s.Random, s.progressReporter())
	switch {
	case errors.Is(err, generator.ErrNotFound):
		return s.offerOrdinaryBoard(first)
	case errors.Is(err, generator.ErrCancelled):
		return s.screen.Flush() // which repeats the failure that stopped the search
	case err != nil:
		return err
	}
	s.game.Deal(layout)
	s.move(first)
	return nil
}

// progressReporter prints a line for each second of a search, and stops the
// search if nobody can read it.
func (s *session) progressReporter() func(done float64) bool {
	reported := s.Now()
	return func(done float64) bool {
		if now := s.Now(); now-reported >= time.Second {
			reported = now
			s.say("terminal.no-guess.searching", "percent", int(100*done))
			return s.screen.Flush() == nil
		}
		return true
	}
}

// offerOrdinaryBoard leaves the game waiting for its first click if declined.
func (s *session) offerOrdinaryBoard(first engine.Move) error {
	s.say("terminal.no-guess.none")
	for {
		s.say("terminal.no-guess.offer")
		line, err := s.ask("")
		if err != nil {
			return err
		}
		switch s.which(line, yesWord, noWord, menuWord) {
		case 0:
			return s.startOrdinaryBoard(first)
		case 1:
			s.explainMoves()
			return nil
		case 2:
			return errMenu
		}
	}
}

func (s *session) startOrdinaryBoard(first engine.Move) error {
	game, err := play.New(play.Kind{Level: s.game.Kind().Level, FirstClick: s.kind.FirstClick}, s.Random)
	if err != nil {
		return err
	}
	for _, flag := range s.game.Flags() {
		game.Play(engine.Move{Action: engine.Flag, At: flag}, s.Now())
	}
	s.game = game
	s.move(first)
	return nil
}
