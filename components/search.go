package components

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/worker"
)

// inlineSearch is how long a first click may look for a no-guess board itself.
// That nearly always does for the standard levels, and spares them the worker.
const inlineSearch = 25 * time.Millisecond

// search is a no-guess game between its first click and its deal.
type search struct {
	start    board.Cell
	progress float64
	// fruitless says that the budget ran out, and the player must choose.
	fruitless bool
}

// dealNoGuess reports whether the game could be dealt at once.
func (p *page) dealNoGuess(start board.Cell) bool {
	kind, deadline := p.game.Kind(), browser.Now()+inlineSearch
	layout, err := generator.NoGuess(kind.Level, start, kind.Logic, p.random, func(float64) bool {
		return browser.Now() < deadline
	})
	if err == nil {
		p.endSearch()
		p.game.Deal(layout)
		return true
	}
	p.closeHint()
	p.search = &search{start: start}
	p.worker.Ask(worker.Job{Task: worker.Deal, Level: kind.Level, At: start, Logic: kind.Logic}, p.onSearchReply)
	p.say(locale.Say("search.busy"))
	p.showPressed()
	p.refresh()
	return false
}

func (p *page) searching() bool { return p.search != nil && !p.search.fruitless }

func (p *page) onSearchReply(reply worker.Reply) {
	switch {
	case reply.Working:
		p.search.progress = reply.Progress
	case reply.Failed:
		p.endSearch()
		p.alert(locale.Say("advice.failed"))
	case reply.Mines == nil:
		p.search.fruitless = true
		p.showPressed()
	default:
		p.playFound(reply.Mines)
	}
	p.refresh()
}

func (p *page) playFound(mines []board.Cell) {
	start := p.search.start
	p.endSearch()
	layout, err := engine.NewLayout(p.game.Size(), mines)
	if err != nil {
		panic(err) // The worker took them from a layout of this size.
	}
	p.game.Deal(layout)
	now := browser.Now()
	p.play(engine.Move{Action: engine.Open, At: start}, now)
	if p.dialog.name != noDialog {
		p.pauseGame(pausedByDialog, now)
	} else if browser.Hidden() {
		p.pauseGame(pausedByBrowser, now)
	}
}

func (p *page) endSearch() {
	if p.search == nil {
		return
	}
	if browser.Focused().Within(".search") {
		p.painter.focusCursor()
	}
	p.search = nil
	p.worker.Drop(worker.Deal)
	p.showPressed()
	p.refresh()
}

// settleFor plays the same first click on an easier kind of board.
func (p *page) settleFor(mines int, logic generator.Logic, now time.Duration) {
	if p.search == nil {
		return
	}
	start, kind := p.search.start, p.settings.Kind.Play()
	kind.Level.Mines, kind.Logic = mines, logic
	p.newGame(kind)
	p.play(engine.Move{Action: engine.Open, At: start}, now)
}

// fewerMines is a fifth fewer, and no denser than boards that are quick to find.
func fewerMines(level engine.Level) int {
	return min(level.Mines*4/5, level.Cells()*3/10)
}
