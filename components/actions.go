package components

import (
	"strconv"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

const worthKeeping = 20 * time.Second

func (p *page) onClick(e browser.Event) {
	if cell, _ := p.painter.locate(e); cell != board.Nowhere {
		p.onCellClick(cell, e)
		return
	}
	if control := e.Target().Closest("[data-action]"); control.Exists() {
		p.act(control.Attribute("data-action"), control.Attribute("data-argument"), e.Time())
	}
}

// act does what a control's data-action, or a key, names.
func (p *page) act(action, argument string, now time.Duration) {
	if p.actOnRecords(action, argument) || p.actOnReplay(action, argument) || p.actOnSubject(action, argument) {
		return
	}
	switch action {
	case "new-game":
		// A stray thumb must not throw away a long game. A speed player restarts sooner.
		// Nor must any player, while the game is out of sight.
		if p.game.Status() == engine.Playing && (p.study != nil || p.game.Elapsed(now) > worthKeeping && browser.TouchFirst()) {
			p.openDialog(abandonDialog)
		} else {
			p.playAgain()
		}
	case "play-again":
		p.playAgain()
		p.closeDialog()
	case "level":
		if level, ok := play.LevelByName(argument); ok {
			p.chooseGame(func() { p.newGameAt(level) })
		}
	case "preset":
		if i, err := strconv.Atoi(argument); err == nil {
			p.startCustom(play.Presets()[i])
		}
	case "pause":
		p.pauseGame(pausedByPlayer, now)
	case "resume", "unveil":
		p.resumeGame(now)
	case "toggle-pause":
		p.togglePause(now)
	case "undo":
		p.undo(now)
	case "dig-mode", "flag-mode":
		p.changeSettings(func(s *store.Settings) { s.FlagMode = action == "flag-mode" })
	case "hint", "next-hint":
		p.nextHint(now)
	case "open-hinted":
		p.openHinted(now)
	case "close-hint", "cancel":
		p.backOut()
	case "odds", "hint-odds", "hide-odds":
		p.closeDialog()
		p.toggleOdds(now)
	case "logic":
		kind := p.settings.Kind.Play()
		kind.Logic, _ = generator.ParseLogic(argument)
		p.chooseGame(func() { p.newGame(kind) })
	case "ordinary-board":
		p.settleFor(p.game.Kind().Level.Mines, generator.Luck, now)
	case "fewer-mines":
		p.settleFor(fewerMines(p.game.Kind().Level), p.game.Kind().Logic, now)
	case "mute":
		muted := !p.settings.Muted
		p.changeSettings(func(s *store.Settings) { s.Muted = muted })
	case "zoom-in":
		p.zoomBy(zoomStep)
	case "zoom-out":
		p.zoomBy(1 / zoomStep)
	case "whole-board":
		p.showWholeBoard()
	case "read-status":
		p.sayStatus(now)
	case "open-link":
		p.dialog.confirmed()
	case "play-daily":
		p.playDaily(argument)
	case "open-file":
		browser.PickFile(p.openFile)
	case "close-viewer":
		p.closeStudy()
	case "install":
		browser.Install()
	case "dismiss":
		p.notice = nil
		p.painter.focusCursor()
		p.refresh()
	case "close":
		p.closeDialog()
	case "replay-back", "replay-forward": // Their keys do nothing in a game.
	default:
		p.openDialog(dialogName(action))
	}
}

// backOut closes the innermost of a search, a hint and a study.
func (p *page) backOut() {
	p.endSearch()
	if p.study != nil && (p.study.forWhy || p.hints.presses == 0) {
		p.closeStudy()
	}
	p.closeHint()
}

func (p *page) playAgain() {
	// The result and the veil are about to go, and must not take the focus along.
	stranded := browser.Focused().Within(".panel, .veil, .study-tools")
	p.notice = nil
	level := p.game.Kind().Level
	if p.game.Origin().Daily != "" {
		level = p.settings.Kind.Play().Level
	}
	p.newGameAt(level)
	if stranded {
		p.painter.focusCursor()
	}
}
