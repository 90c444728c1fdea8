package components

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/sound"
	"minesweeper/internal/platform/worker"
	"minesweeper/internal/store"
)

// Run takes over the prerendered page. It is for the wasm build, where it
// never returns. In a Web Worker it serves the page's solver jobs instead.
func Run() {
	if browser.InWorker() {
		worker.Serve()
	}
	// Any path is the game, so that one build works under any prefix. A pattern
	// would say so too, but the page is built without regexp.
	app.Route(app.Window().URL().Path, func() app.Composer { return newPage() })
	app.RunWhenOnBrowser()
}

// newPage settles which game to show, so that the first render is the right one.
func newPage() *page {
	p := &page{
		random:     rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		worker:     worker.NewClient(),
		canInstall: browser.CanInstall(),
	}
	p.store = store.NewStore(browser.LocalStorage(), func(trouble store.Trouble) {
		p.onPage(func() { p.tellTrouble(trouble) })
	})
	p.saver = store.NewSaver(p.store, browser.TabStorage(), p.random, time.Now)
	p.settings = p.store.Settings()
	p.applySettings()
	if browser.SkipSavedGame() || !p.resumeSaved() {
		p.newGame(p.settings.Kind.Play())
	}
	switch browser.RestartCause() {
	case browser.AfterFault:
		p.alert(locale.Say("fault.restarted"))
	case browser.AfterUpdate:
		p.updated = true
	}
	p.followLink(browser.TakeLink())
	return p
}

func (p *page) resumeSaved() bool {
	saved, ok := p.saver.Resume()
	if !ok {
		return false
	}
	p.show(saved.Game)
	p.pause = pausedByBrowser
	if saved.Held {
		p.pause = pausedByPlayer
	}
	return true
}

// OnMount runs in the same task as the first render, so no frame shows the
// board before it is painted.
func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.readouts = findReadouts(p.tick)
	p.sound = sound.NewPlayer()
	p.sound.SetVolumes(p.settings.Volumes())
	p.frames = browser.NewTimer(p.playFrame)
	p.speech.region = browser.Find(".speech")
	p.bindBoard()
	p.listenToPointers()
	browser.Listen("click", p.onClick)
	p.listenToKeys()
	p.listenToFiles()
	browser.Listen("input", p.onViewerInput)
	p.listenToZoom()
	p.listenToDialog()
	p.startHistory()
	browser.Listen("minesweeper-link", func(browser.Event) { p.followLink(browser.TakeLink()) })
	browser.Listen("minesweeper-install", func(browser.Event) {
		p.canInstall = browser.CanInstall()
		p.refresh()
	})
	browser.Listen("minesweeper-update", func(browser.Event) { p.updateIfIdle() })
	browser.Listen("visibilitychange", p.onVisibility)
	browser.Listen("pagehide", func(e browser.Event) { p.pauseGame(pausedByBrowser, e.Time()) })

	// A reload carries straight on. Whoever comes back later finds the game paused.
	if browser.Reloaded() && p.pause == pausedByBrowser && !browser.Hidden() {
		p.resumeGame(browser.Now())
	}
	if p.dialog.name != noDialog {
		p.openDialog(p.dialog.name)
	}
	p.replayEarlyInput(browser.EarlyInput())
	browser.OnFault(p.recoverFromFault)
	browser.Started()
}

func (p *page) replayEarlyInput(early browser.Early) {
	shellBoard := p.game.Kind().Level == shellLevel() && p.untouched()
	if shellBoard && early.FocusedCell != board.Nowhere {
		p.painter.goTo(early.FocusedCell)
	} else if early.FocusedControl != "" {
		browser.Find(early.FocusedControl).Focus()
	}
	switch {
	case p.dialog.name != noDialog:
	case shellBoard && early.Cell != board.Nowhere:
		p.play(engine.Move{Action: engine.Open, At: early.Cell}, browser.Now())
	case early.Action != "" && p.untouched():
		// A click made before the saved game could be seen must not discard it.
		p.act(early.Action, early.Argument, browser.Now())
	}
}

// shellLevel is the board that the prerendered page shows.
func shellLevel() engine.Level { return engine.Beginner() }
