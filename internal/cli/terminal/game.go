package terminal

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
)

func (s *session) playNew() error {
	if err := s.kind.Level.Check(); err != nil {
		return err
	}
	return s.play(mode.Deal{Kind: s.kind})
}

func (s *session) givenBoard() mode.Action {
	return mode.Play{Game: play.OnLayout(s.start.Board.Layout, s.start.Board.Start)}
}

// play runs a game, and those that follow it, until the player leaves.
func (s *session) play(first mode.Action) error {
	s.begin(first)
	for {
		line, err := s.ask("")
		if err == nil {
			err = s.respond(line)
		}
		if err != nil {
			return err
		}
	}
}

func (s *session) respond(line string) error {
	if !s.table.Game().Status().Over() {
		return s.obey(line)
	}
	switch s.which(line, yesWord, noWord) {
	case 0:
		return s.deal()
	case 1:
		if s.start.Menu {
			return errMenu
		}
		return errQuit
	}
	return s.obey(line)
}

// deal replaces the game with another of its level.
func (s *session) deal() error {
	kind := s.kind
	kind.Level = s.table.Game().Kind().Level
	if s.start.Board != nil && !kind.Level.Valid() {
		// A given board may be like none that can be dealt: one row, or no mines.
		s.begin(s.givenBoard())
	} else {
		s.begin(mode.Deal{Kind: kind})
	}
	return nil
}

func (s *session) begin(action mode.Action) {
	s.table.do(action)
	game := s.table.Game()
	s.println("")
	s.println(s.describe(game.Kind().Level))
	s.show()
	switch {
	case game.Start() != board.Nowhere:
		s.pointToStart()
	case game.Known():
		s.say("tip.fixed-mines")
	case game.Kind().Logic != generator.Luck:
		s.say("terminal.no-guess.promise")
	case game.Kind().Fair:
		s.say("tip.fair")
	}
	if game.Kind().Strict {
		s.say("tip.strict")
	}
	s.explainMoves()
}

func (s *session) pointToStart() {
	column, row := s.table.Game().Size().Locate(s.table.Game().Start())
	s.say("terminal.marked-start", "symbol", startSymbol.text, "column", column, "row", row)
}

func (s *session) describe(level engine.Level) string {
	return s.Text.Text("terminal.level",
		"name", locale.Say("level."+play.LevelName(level)),
		"details", figures.LevelDetails(s.Text, level))
}

func (s *session) reveal(cell board.Cell) error {
	effects := s.table.do(mode.Key{Command: input.Reveal, Cursor: cell})
	switch {
	case len(effects.Moves) > 0:
		s.show()
	case len(s.table.jobs) > 0:
		return s.awaitBoard()
	default:
		s.println(effects.Speech)
	}
	return nil
}

func (s *session) flag(cell board.Cell) error {
	s.change(mode.Key{Command: input.Mark, Cursor: cell}, "terminal.already-open")
	return nil
}

func (s *session) undo() error {
	s.change(mode.Press{Control: mode.Undo}, "terminal.no-undo")
	return nil
}

// change shows the board if an action changed it, and otherwise says why not.
func (s *session) change(action mode.Action, refusal string) {
	if len(s.table.do(action).Moves) > 0 {
		s.show()
	} else {
		s.say(refusal)
	}
}

func (s *session) show() {
	s.println("")
	s.drawBoard(s.table.Game())
	s.println("")
	elapsed := s.table.Game().Elapsed(s.Now())
	s.say("terminal.status", "mines", s.table.Game().MinesLeft(), "time", locale.Clock(elapsed))
	if s.table.Game().Status().Over() {
		s.showResult()
	}
}
