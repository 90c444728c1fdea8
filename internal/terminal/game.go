package terminal

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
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
	kind := play.Kind{Level: s.game.Kind().Level, FirstClick: s.kind.FirstClick}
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
	s.game = game
	s.println("")
	s.println(s.describe(game.Kind().Level))
	s.show()
	if start := game.Start(); start != board.Nowhere {
		column, row := game.Size().Locate(start)
		s.say("terminal.marked-start", "symbol", startSymbol.text, "column", column, "row", row)
	} else if game.Known() {
		s.say("tip.fixed-mines")
	}
	s.explainMoves()
}

func (s *session) describe(level engine.Level) string {
	return s.Text.Text("terminal.level",
		"name", locale.Say("level."+play.LevelName(level)),
		"details", locale.Say("level.details", "width", level.Width, "height", level.Height, "count", level.Mines))
}

func (s *session) reveal(cell board.Cell) {
	if s.move(s.game.Reveal(cell)) {
		return
	}
	switch flags, covered := s.game.Around(cell); {
	case s.game.View(cell) == engine.Flagged:
		s.say("say.flag-protects")
	case covered == 0:
		s.say("say.nothing-around")
	default:
		s.say("say.flags-differ", "number", int(s.game.View(cell)), "count", flags)
	}
}

func (s *session) flag(cell board.Cell) {
	if !s.move(engine.Move{Action: engine.Flag, At: cell}) {
		s.say("terminal.already-open")
	}
}

// move shows the board only if it changed, and reports whether it did.
func (s *session) move(move engine.Move) bool {
	changed := s.game.Play(move, s.Now()).Outcome != play.Nothing
	if changed {
		s.show()
	}
	return changed
}

func (s *session) undo() error {
	if s.game.Undo(s.Now()).Outcome == play.Nothing {
		s.say("terminal.no-undo")
	} else {
		s.show()
	}
	return nil
}

func (s *session) show() {
	s.println("")
	s.drawBoard()
	s.println("")
	elapsed := s.game.Elapsed(s.Now())
	s.say("terminal.status", "mines", s.game.MinesLeft(), "time", locale.Clock(elapsed))
	switch s.game.Status() {
	case engine.Won:
		s.say("terminal.result", "title", s.paint(boldGreen, s.Text.Text("result.won")), "time", elapsed)
	case engine.Lost:
		s.say("terminal.result", "title", s.paint(boldRed, s.Text.Text("result.lost")), "time", elapsed)
	default:
		return
	}
	s.offerAnother()
}

func (s *session) offerAnother() { s.say("terminal.again") }
