// Package learn is the mode of lessons, drills and the guided first game. Package
// course sets and judges the tasks; this one takes the player from each to the next.
package learn

import (
	"time"

	"minesweeper/engine"
	"minesweeper/internal/course"
	"minesweeper/internal/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/play"
)

// glance is how long a right answer stays on show in a sprint.
const glance = 400 * time.Millisecond

// Learn is a series of tasks under way.
type Learn struct {
	env    *mode.Env
	series series
	// sprint is the series again, if it runs against the clock.
	sprint *sprint
	deck   *deck
	hands  hands
	watch  stopwatch
}

// Open reports whether a press begins a series. The mode then waits for mode.Entered.
func Open(env *mode.Env, press mode.Press) (*Learn, bool) {
	chosen := seriesOf(env, press)
	if chosen == nil {
		return nil, false
	}
	task, ok := chosen.next()
	if !ok {
		return nil, false
	}
	l := &Learn{env: env, series: chosen, hands: handsOn(env)}
	l.sprint, _ = chosen.(*sprint)
	l.deck = newDeck(task, env.Text, l.hands.device())
	return l, true
}

// Handle implements mode.Mode.
func (l *Learn) Handle(action mode.Action, ev *mode.Event) bool {
	l.keepTime(ev)
	switch action := action.(type) {
	case mode.News:
		l.hear(action, ev)
	case mode.Press:
		return l.press(action.Control, ev)
	case mode.Gesture:
		l.hands.notice(action.Kind)
		if l.answer(l.hands.move(action, l.deck.View(action.Cell)), ev) && action.Kind == input.Hold && l.env.Settings.Vibrate {
			ev.Request(mode.Vibrate{})
		}
	case mode.Key:
		return l.key(action, ev)
	case mode.Tick:
		if l.glancing() && ev.Now >= l.watch.since+glance {
			l.advance(ev)
		}
	default:
		return false
	}
	return true
}

func (l *Learn) hear(news mode.News, ev *mode.Event) {
	switch news {
	case mode.Entered:
		l.begin(ev)
	case mode.Left:
		bookmark.Clear(l.env.Tab)
	case mode.LanguageChanged:
		l.deck.reword(l.env.Text, l.hands.device())
	default:
		l.watch.hear(news, ev.Now)
	}
}

func (l *Learn) press(control mode.Control, ev *mode.Event) bool {
	switch control {
	case mode.Next:
		if l.status().Over() {
			l.advance(ev)
		}
	case mode.Hint, mode.NextHint:
		l.explain(control == mode.Hint, ev)
	case mode.DigMode, mode.FlagMode:
		l.hands.flagging = control == mode.FlagMode
		l.deck.reword(l.env.Text, l.hands.device())
	case mode.DeclineTour:
		l.env.Welcome()
		ev.Then(mode.Leave{})
	case mode.Cancel, mode.CloseViewer:
		ev.Then(mode.Leave{})
	case mode.Resume, mode.Unveil, mode.TogglePause:
		l.watch.pause(control == mode.TogglePause && !l.watch.paused, ev.Now)
	case mode.ReadStatus:
		status := l.env.Text.Text("viewer.status", "mines", l.deck.card().MinesLeft, "time", locale.Clock(l.clock(ev.Now)))
		ev.Speech = l.spoken() + " " + status
	default:
		return false
	}
	return true
}

func (l *Learn) key(key mode.Key, ev *mode.Event) bool {
	if l.hands.tool != course.Keys {
		l.hands.tool = course.Keys
		l.deck.reword(l.env.Text, l.hands.device())
	}
	switch key.Command {
	case input.Mark:
		l.answer(engine.Move{Action: engine.Flag, At: key.Cursor}, ev)
	case input.Reveal:
		if !l.answer(engine.Move{Action: engine.Open, At: key.Cursor}, ev) {
			ev.Speech = l.env.Text.Text("learn.nothing-opened") + " " + l.spoken()
		}
	case input.NextNumber, input.PreviousNumber:
		aid.Jump(key, l.deck, true, l.env.Text, ev)
	default:
		return false
	}
	return true
}

func (l *Learn) status() engine.Status {
	if l.sprint != nil && l.sprint.over {
		return engine.Won
	}
	return l.deck.exercise.Status()
}

// glancing is true of a sprint's right answer, which gives way to the next by itself.
func (l *Learn) glancing() bool {
	return l.sprint != nil && !l.sprint.over && l.status() == engine.Won && !l.watch.covered
}

// begin opens the question of the deck.
func (l *Learn) begin(ev *mode.Event) {
	l.watch = stopwatch{}
	if l.deck.task.Manner == course.Testing {
		l.watch.start(ev.Now)
		l.watch.pause(l.env.Device.Hidden(), ev.Now)
	}
	l.series.prepare(ev)
	ev.Request(mode.MoveCursor{Cell: l.deck.place()})
	l.show(ev)
}

// advance goes to the next task, or after the last to the list of all there is.
func (l *Learn) advance(ev *mode.Event) {
	task, ok := l.series.next()
	if !ok {
		ev.Then(mode.Leave{})
		ev.Then(mode.Press{Control: mode.LearnDialog})
		return
	}
	l.deck = newDeck(task, l.env.Text, l.hands.device())
	l.begin(ev)
}

// answer reports whether a move was taken as one.
func (l *Learn) answer(move engine.Move, ev *mode.Event) bool {
	if l.status().Over() || l.watch.paused {
		return false
	}
	outcome, made := l.deck.answer(move, l.env.Text, l.hands.device())
	switch outcome {
	case course.Ignored:
		return false
	case course.Played:
		ev.Repaint, ev.Speech = true, l.deck.sayMove(move.At, made, l.env.Text)
	default:
		l.settle(ev)
	}
	if outcome == course.Solved && l.deck.task.Manner == course.Coaching {
		made = play.Won
	}
	ev.Request(mode.Sound{Outcome: made})
	return true
}

// explain turns the page, or where there is none to turn gives the answer away if asked to.
func (l *Learn) explain(giveUp bool, ev *mode.Event) {
	switch {
	case l.watch.paused || l.sprint != nil && l.sprint.over:
	case l.deck.turn():
		l.show(ev)
	case giveUp && !l.status().Over():
		l.deck.giveUp(l.env.Text, l.hands.device())
		l.settle(ev)
	}
}

// settle follows an answer that has changed the cards.
func (l *Learn) settle(ev *mode.Event) {
	if status := l.status(); status.Over() {
		l.watch.stop(ev.Now)
		l.series.record(l.deck.task, status == engine.Won, l.watch.read(ev.Now))
	}
	l.show(ev)
}

// show says the card, and puts the view and the keyboard where it wants them.
func (l *Learn) show(ev *mode.Event) {
	ev.Repaint, ev.Speech = true, l.spoken()
	ev.Request(mode.BringIntoView{Cell: l.deck.card().Focus})
	if card := l.card(); card.Onward.Control != mode.NoControl {
		ev.Request(mode.FocusCard{})
	} else {
		ev.Request(mode.FocusBoard{})
	}
}

// keepTime ends a sprint before anything that comes too late. The keyboard stays on
// the board, where a late answer presses no button.
func (l *Learn) keepTime(ev *mode.Event) {
	if l.sprint != nil && l.status() == engine.Playing && l.clock(ev.Now) == 0 {
		l.watch.stop(ev.Now)
		l.sprint.finish()
		ev.Speech = l.spoken()
		ev.Request(mode.Sound{Outcome: play.Won})
	}
}
