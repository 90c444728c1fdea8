// Package components is the page: go-app views of one game, and the wiring
// from the browser's events to it.
//
// Views are plain functions of the page's state, and carry no handlers. A
// control names what it does in data-action, and one set of listeners on the
// window acts on the page. Moves bypass go-app's render loop: the buttons are
// rendered once per board size, and a painter patches those that change.
package components

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/sound"
	"minesweeper/internal/platform/worker"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
)

// page is the root component, and owns all the state.
type page struct {
	app.Compo
	ctx     app.Context
	loading bool

	text     *locale.Catalog
	random   *rand.Rand
	store    *store.Store
	saver    *store.Saver
	settings store.Settings
	history  historyState

	game *play.Game
	// best is the best times for this kind of game.
	best   []store.Best
	pause  pauseCause
	notice *locale.Message

	// ended is the game, once it is over.
	ended *recording
	// study is nil while the board shows the game.
	study  *study
	frames *browser.Timer

	worker *worker.Client
	hints  hints
	odds   odds
	// search is nil unless a no-guess board is being looked for.
	search *search

	dialog     dialogState
	canInstall bool
	// updated is true from a restart for a new build until the next game.
	updated bool
	// faults counts the panics survived.
	faults int

	painter  painter
	readouts readouts
	pointers pointers
	zoom     zoom
	speech   speech
	sound    *sound.Player
}

// status is the value of data-status.
func (p *page) status() string {
	switch {
	case p.loading:
		return "loading"
	case p.study != nil:
		return p.scene().Status().String()
	case p.game.Paused():
		return "paused"
	default:
		return p.game.Status().String()
	}
}

// mode is what a tap or a left click does to a covered cell, or what is being studied.
func (p *page) mode() string {
	switch {
	case p.study != nil && p.study.diagram != nil:
		return "position"
	case p.study != nil && p.study.forWhy:
		return "why"
	case p.study != nil:
		return "replay"
	case p.settings.FlagMode:
		return "flag"
	default:
		return "dig"
	}
}

// levelName is the chosen one among the levels, with "custom" and "daily".
func (p *page) levelName() string {
	if r := p.subject(); p.study == nil && p.game.Origin().Daily != "" || r != nil && r.entry.Daily != "" {
		return "daily"
	}
	return play.LevelName(p.sceneLevel())
}

func (p *page) Render() app.UI {
	level := p.sceneLevel()
	return app.Div().Class("app", boardShape(level.Size)).DataSet("status", p.status()).DataSet("mode", p.mode()).Body(
		&header{Text: p.text, Level: p.levelName(), Logic: p.settings.Kind.Logic, CanInstall: p.canInstall},
		app.Main().Class("table").Body(
			p.statusBar(),
			app.Div().Class("frame").Body(
				&boardView{Text: p.text, Size: level.Size, Faults: p.faults, mounted: p.bindBoard, Loading: p.loading},
				&veil{Text: p.text},
			),
			p.panel(),
			app.Raw(holdRing),
			app.Div().Class("unseen", "speech").Role("status").Aria("live", "polite").Aria("atomic", false),
		),
		p.dialogView(),
	)
}

func (p *page) mounted() bool { return p.ctx.Context != nil }

// refresh re-renders the views on go-app's next frame.
func (p *page) refresh() {
	if p.mounted() {
		p.ctx.Update()
	}
}

// refreshThen also calls done, once the DOM shows the new state.
func (p *page) refreshThen(done func()) {
	if !p.mounted() {
		return // OnMount does all that is pending.
	}
	p.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) { done() })
	})
}
