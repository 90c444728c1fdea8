package mode

import (
	"time"

	"minesweeper/internal/job"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// Effects is what the front end has to do after an action.
type Effects struct {
	// Moves have the cells to repaint, and the sounds to play.
	Moves []play.Effects
	// Repaint says that any cell may have changed.
	Repaint bool
	// Redraw says that the View has changed. The controller sets it.
	Redraw bool
	// Speech is for a screen reader. MoreSpeech adds to what was said last, without repeating it.
	Speech, MoreSpeech string
	Requests           []Request
}

// Event is the handling of one action, with all that follows from it.
type Event struct {
	// Now is when it happened, on the clock of Env.Clock.
	Now time.Duration
	Effects
	next []Action
}

// Then has another action handled once this one is done, within the same event.
// All that follows from one such action comes before the next.
func (e *Event) Then(action Action) { e.next = append(e.next, action) }

// Run hands an action to handle, and after it all that Then is given.
func (e *Event) Run(action Action, handle func(Action, *Event)) {
	handle(action, e)
	next := e.next
	e.next = nil
	for _, action := range next {
		e.Run(action, handle)
	}
}

// Alert tells the player of bad input or a fault, beside a game that goes on.
func (e *Event) Alert(key string, values ...any) { e.Then(Notice{Message: locale.Say(key, values...)}) }

// Request asks something of the front end.
func (e *Event) Request(request Request) { e.Requests = append(e.Requests, request) }

// Ask has a job done, in place of any earlier one of its task.
func (e *Event) Ask(j job.Job, answered func(job.Reply, *Event)) {
	e.Request(Drop{j.Task})
	e.Request(Work{j, answered})
}
