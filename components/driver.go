package components

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
	"minesweeper/internal/controller"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/sound"
	"minesweeper/internal/platform/worker"
)

// driver runs the application in the page: it hands each action to the
// controller, and carries out the effects inside the same event.
type driver struct {
	app  *controller.Controller
	page *page
	ctx  app.Context
	// first is the effects of starting, which wait for the page to mount.
	first mode.Effects

	// drawing is true while the DOM lags behind the View, and whenDrawn waits for it.
	drawing   bool
	whenDrawn []func()

	painter  painter
	readouts readouts
	guard    guard
	pointers pointers
	strokes  strokes
	easel    easel
	zoom     zoom
	closeUp  closeUp
	sizer    cellSizer
	focus    focus
	modal    modal
	speech   speech
	applied  applied

	worker *worker.Client
	chores chores
	timer  *browser.Timer
	sound  *sound.Player
}

func (d *driver) mount(ctx app.Context) {
	d.ctx, d.sound = ctx, sound.NewPlayer()
	d.timer = browser.NewTimer(func() { d.do(mode.Tick{}) })
	d.readouts = findReadouts()
	d.speech.listen()
	d.focus.painter = &d.painter
	d.guard.listen(d)
	d.zoom.painter, d.zoom.focus = &d.painter, &d.focus
	d.sizer.listen(d)
	d.pointers.listen(d)
	d.modal.listen(d)
	listenToKeys(d)
	listenToPage(d)

	// All that restyles the whole page comes before anything is measured.
	early := browser.EarlyInput()
	browser.SetLayers(d.page.view.Layers)
	d.applySettings()
	d.settle()
	d.zoom.listen()
	d.first.Redraw, d.first.Speech = false, ""
	d.carryOut(d.first)
	d.takeOverFromShell(early)
	keepPlace(&d.zoom)
	browser.OnFault(d.recoverFromFault)
	browser.Started()
}

func (d *driver) takeOverFromShell(early browser.Early) {
	switch {
	case d.page.view.Dialog.Content != nil:
	case early.FocusedCell != board.Nowhere && d.app.IsFresh(early.Level):
		d.painter.goTo(early.FocusedCell)
	case early.FocusedControl != "":
		browser.Find(early.FocusedControl).Focus()
	}
	press := mode.Press{Control: mode.ParseControl(early.Action), Argument: early.Argument}
	d.do(d.app.Shown(controller.Early{Reloaded: browser.Reloaded(), Level: early.Level, Cell: early.Cell, Press: press}))
	if cell, shown := browser.KeptCursor(); browser.Reloaded() && !browser.Focused().Within(".app") {
		if d.painter.moveCursor(cell); shown && d.painter.has(cell) {
			d.focus.toBoard()
			d.painter.bringIntoView(cell)
		}
	}
}

// act handles an action that came with an event's timestamp.
func (d *driver) act(action mode.Action, now time.Duration) { d.carryOut(d.app.Handle(action, now)) }

// do handles an action that has none.
func (d *driver) do(action mode.Action) { d.act(action, browser.Now()) }

func (d *driver) carryOut(effects mode.Effects) {
	if effects.Redraw {
		d.page.view = d.app.View()
		browser.SetLayers(d.page.view.Layers)
		d.applySettings()
		d.redraw()
	}
	d.patch(effects)
	d.modal.closeIfGone(d.page.view.Dialog, &d.focus)
	d.speech.follow(d.page.view.Dialog.Content != nil)
	d.speech.say(effects.Speech, effects.MoreSpeech)
	for _, move := range effects.Moves {
		d.sound.Play(move.Outcome)
	}
	for _, request := range effects.Requests {
		d.serve(request)
	}
}

// patch shows the Scene, unless the buttons for its size are yet to be rendered.
func (d *driver) patch(effects mode.Effects) {
	scene := d.app.Scene()
	d.pointers.follow(scene)
	if !d.painter.fits(scene.Cells) {
		d.painter.unbind()
		return
	}
	d.painter.show(scene, effects, d.page.view.Text)
	d.focus.acrossVeil(scene.Status == mode.Paused, d.page.view.Dialog.Content != nil, func() {
		d.readouts.show(scene, d.page.view.Settings.Theme)
	})
	d.pointers.showPressed()
	if !d.drawing { // The card may take room from the board.
		d.closeUp.follow(scene, &d.zoom)
	}
	if result, over := d.page.view.Card.(table.Result); over && len(effects.Moves) > 0 {
		browser.Finale(effects.Moves[len(effects.Moves)-1].Move.At, !result.Lost, result.Record)
	}
}

// redraw has go-app render on its next frame.
func (d *driver) redraw() {
	d.focus.note()
	d.drawing = true
	d.dispatch(func() {})
}

// dispatch runs a function on go-app's goroutine, after which go-app renders.
func (d *driver) dispatch(run func()) {
	d.ctx.Dispatch(func(ctx app.Context) {
		run()
		ctx.Defer(func(app.Context) { d.settle() })
	})
}

// settle follows each render, before any frame shows it.
func (d *driver) settle() {
	d.drawing = false
	if cells := d.app.Scene().Cells; !d.painter.fits(cells) {
		d.painter.bind(cells.Size(), d.page.view.Text)
		d.zoom.reset()
	}
	d.readouts.afterRender(d.page.view.Desk)
	d.patch(mode.Effects{})
	d.modal.show(d.page.view.Dialog)
	if d.app.Scene().Types != "" {
		d.strokes.listen(d)
		d.easel.draw(&d.page.view)
	}
	d.focus.rescue(d.page.view.Dialog.Content != nil)
	waiting := d.whenDrawn
	d.whenDrawn = nil
	for _, do := range waiting {
		do()
	}
}

// onceDrawn does something as soon as the DOM shows the View.
func (d *driver) onceDrawn(do func()) {
	if d.drawing {
		d.whenDrawn = append(d.whenDrawn, do)
	} else {
		do()
	}
}

// recoverFromFault follows a panic in a handler. The game is kept, and all that
// is drawn from it is drawn afresh, since it may have been left half done.
func (d *driver) recoverFromFault() {
	d.page.faults++
	d.painter = painter{grid: d.painter.grid, fade: d.painter.fade}
	d.redraw()
	d.do(mode.Faulted)
}
