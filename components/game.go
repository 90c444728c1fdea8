package components

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

// newGame deals a fresh board, and makes its kind the player's usual one.
func (p *page) newGame(kind play.Kind) {
	game, err := play.New(kind, p.random)
	if err != nil {
		// A linked board can be one that we would not deal.
		p.newGame(p.settings.Kind.Play())
		return
	}
	if stored := store.KindOf(kind); stored != p.settings.Kind {
		p.changeSettings(func(s *store.Settings) { s.Kind = stored })
	}
	p.begin(game)
}

// newGameAt deals a fresh board under the player's other choices.
func (p *page) newGameAt(level engine.Level) {
	kind := p.settings.Kind.Play()
	kind.Level = level
	p.newGame(kind)
}

func (p *page) begin(game *play.Game) {
	p.abandon()
	p.saver.Begin(game)
	p.show(game)
	p.say(locale.Say("say.new-game", "level", levelDetails(p.text, game.Kind().Level)))
	p.updated = false
	p.updateIfIdle()
}

// show puts a game on the table.
func (p *page) show(game *play.Game) {
	p.leaveScene()
	if p.game == nil || p.game.Kind() != game.Kind() || p.game.Status() == engine.Won {
		p.best = p.store.BestTimes(game.Kind())
	}
	p.game, p.ended = game, nil
	if game.Status().Over() {
		p.afterStatusChange() // The tab may have closed before the books were kept.
	}
	p.showScene()
}

// untouched reports whether the board is a fresh one, with nothing to lose.
func (p *page) untouched() bool {
	return !p.game.Dealt() && len(p.game.Facts().Steps) == 0
}

// play makes a move and shows it, inside the event that asked for it. It
// reports whether the move changed anything.
func (p *page) play(move engine.Move, now time.Duration) bool {
	if p.game.AwaitsLayout(move) && p.playable() && !p.dealNoGuess(move.At) {
		return true
	}
	return p.step(now, func() play.Effects {
		effects := p.game.Play(move, now)
		if effects.Outcome == play.Nothing {
			p.game.Miss(move, now)
		}
		return effects
	})
}

// playable is false while the buttons show anything but the game, as they do
// until a new size is rendered.
func (p *page) playable() bool { return p.study == nil && p.painter.fits(p.game) && !p.searching() }

func (p *page) undo(now time.Duration) {
	stranded := browser.Focused().Within(".result")
	if p.step(now, func() play.Effects { return p.game.Undo(now) }) && stranded {
		p.painter.focusCursor()
	}
}

func (p *page) step(now time.Duration, change func() play.Effects) bool {
	p.noticeSleep(now)
	if !p.playable() {
		return false
	}
	status, couldUndo := p.game.Status(), p.game.CanUndo()
	effects := change()
	if effects.Outcome == play.Nothing {
		return false
	}
	p.painter.paint(effects)
	p.sound.Play(effects.Outcome)
	p.saver.Save()
	if p.game.Status() != status {
		p.afterStatusChange()
	}
	p.sayMove(effects)
	if effects.ChangesPosition() {
		p.closeHint()
		p.updateOdds(now)
	}
	if p.game.Status() == status && couldUndo && effects.Outcome != play.Undone {
		p.showMinesLeft()
	} else {
		p.updateReadouts()
		p.refresh()
	}
	if effects.Outcome == play.Lost {
		// On a board that scrolls, the result takes room from the window.
		p.refreshThen(func() { p.showFatalCell(effects.Move.At) })
	}
	return true
}

func (p *page) showFatalCell(cell board.Cell) {
	if p.playable() && p.game.Status() == engine.Lost {
		p.painter.bringIntoView(cell)
	}
}

// reveal opens a covered cell, or chords on a number.
func (p *page) reveal(cell board.Cell, now time.Duration) bool {
	return p.play(p.game.Reveal(cell), now)
}

// mark flags a cell, or takes its mark one step further.
func (p *page) mark(cell board.Cell, now time.Duration) bool {
	action := engine.Flag
	if p.settings.QuestionMarks {
		action = engine.Mark
	}
	return p.play(engine.Move{Action: action, At: cell}, now)
}

// tap is a tap or a left click, which the Dig / Flag switch governs.
func (p *page) tap(cell board.Cell, now time.Duration) {
	if p.settings.FlagMode && !p.game.View(cell).IsOpen() {
		p.mark(cell, now)
	} else {
		p.reveal(cell, now)
	}
}

// hold does to a covered cell what a tap does not.
func (p *page) hold(cell board.Cell, now time.Duration) bool {
	if p.settings.FlagMode {
		return p.play(engine.Move{Action: engine.Open, At: cell}, now)
	}
	return p.mark(cell, now)
}
