package terminal

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

func (s *session) playNew() error {
	game, err := play.New(s.kind, s.Random)
	if err != nil {
		return err
	}
	return s.play(game)
}

// play runs a game, and those that follow it, until the player leaves.
func (s *session) play(game *play.Game) error {
	s.begin(game)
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
	if !s.game.Status().Over() {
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
	kind.Level = s.game.Kind().Level
	if given := s.start.Board; given != nil && !kind.Level.Valid() {
		// A given board may be like none that can be dealt: one row, or no mines.
		s.begin(play.OnLayout(given.Layout, given.Start))
		return nil
	}
	game, err := play.New(kind, s.Random)
	if err == nil {
		s.begin(game)
	}
	return err
}

func (s *session) begin(game *play.Game) {
	s.game, s.lesson = game, lesson{}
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
	}
	s.explainMoves()
}

func (s *session) pointToStart() {
	column, row := s.game.Size().Locate(s.game.Start())
	s.say("terminal.marked-start", "symbol", startSymbol.text, "column", column, "row", row)
}

func (s *session) describe(level engine.Level) string {
	return s.Text.Text("terminal.level",
		"name", locale.Say("level."+play.LevelName(level)),
		"details", locale.Say("level.details", "width", level.Width, "height", level.Height, "count", level.Mines))
}

func (s *session) reveal(cell board.Cell) error {
	move := s.game.Reveal(cell)
	if s.game.AwaitsLayout(move) {
		return s.startWithoutGuessing(move)
	}
	if !s.move(move) {
		s.explainNothingOpened(cell)
	}
	return nil
}

func (s *session) explainNothingOpened(cell board.Cell) {
	switch flags, covered := s.game.Around(cell); {
	case s.game.View(cell) == engine.Flagged:
		s.say("say.flag-protects")
	case covered == 0:
		s.say("say.nothing-around")
	default:
		s.say("say.flags-differ", "number", int(s.game.View(cell)), "count", flags)
	}
}

func (s *session) flag(cell board.Cell) error {
	if !s.move(engine.Move{Action: engine.Flag, At: cell}) {
		s.say("terminal.already-open")
	}
	return nil
}

// move shows the board only if it changed, and reports whether it did.
func (s *session) move(move engine.Move) bool {
	if s.game.Play(move, s.Now()).Outcome == play.Nothing {
		s.game.Miss(move, s.Now())
		return false
	}
	s.lesson.notice(move)
	s.show()
	return true
}

func (s *session) undo() error {
	if s.game.Undo(s.Now()).Outcome == play.Nothing {
		s.say("terminal.no-undo")
	} else {
		s.lesson = lesson{}
		s.show()
	}
	return nil
}

func (s *session) show() {
	s.println("")
	s.drawBoard(s.game)
	s.println("")
	elapsed := s.game.Elapsed(s.Now())
	s.say("terminal.status", "mines", s.game.MinesLeft(), "time", locale.Clock(elapsed))
	if s.game.Status().Over() {
		s.showResult(elapsed)
	}
}
