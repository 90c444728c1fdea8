package mode

import (
	"time"

	"minesweeper/engine/board"
	"minesweeper/internal/job"
	"minesweeper/internal/play"
)

// Request is an effect beyond the cells and the speech.
type Request interface{ request() }

// Work that takes time. Each answer comes back as a Later.
type (
	// Work is a job for the worker. Answered also hears of its progress.
	Work struct {
		Job      job.Job
		Answered func(job.Reply, *Event)
	}
	// Drop gives up on a task, whose answer then never comes.
	Drop struct{ Task job.Task }
	// Chore waits on the database or a file, in the background. Chores start in
	// order. Do must touch no state of the application's, but post a Later that does.
	Chore struct {
		Do func(post func(Later))
		// Delay is the least time before it starts.
		Delay time.Duration
		// Long lets the chores that follow go ahead of its end.
		Long bool
	}
	// Wake sets the one timer that sends Tick, or with no delay stops it. It is the controller's.
	Wake struct{ After time.Duration }
)

// AfterTheFrame is the Delay that keeps a Chore from holding up the frame that shows an action.
const AfterTheFrame = 50 * time.Millisecond

// Where to look, and where the keyboard goes. These wait until the View is
// drawn. Unasked, a focus whose control has gone returns to the board.
type (
	// FocusBoard gives the keyboard to the board's cursor, or to the veil over it.
	FocusBoard struct{}
	// FocusCard gives it to the card's first button.
	FocusCard struct{}
	// FocusControl gives it to a control.
	FocusControl struct{ Control Control }
	// FocusField gives it to the field with a name.
	FocusField struct{ Name string }
	// MoveCursor takes the keyboard along, unless that is on some control.
	MoveCursor struct{ Cell board.Cell }
	// BringIntoView scrolls to a cell.
	BringIntoView struct{ Cell board.Cell }
	// Zoom is ZoomIn, ZoomOut or WholeBoard.
	Zoom struct{ Control Control }
)

// What only the device can do.
type (
	// Sound plays a move's sound without the move.
	Sound struct{ Outcome play.Outcome }
	// Vibrate buzzes briefly.
	Vibrate struct{}
	// PickFiles shows the file chooser. If the player cancels, Picked is not called.
	PickFiles struct {
		Picked func(Files, *Event)
		// Pictures asks for those alone, which on a phone opens the gallery.
		Pictures bool
	}
	// Download offers the player a file.
	Download struct {
		Name, Type string
		Draft      Draft
	}
	// Share hands a link to a share sheet, or else copies it, after the Text if there is one.
	Share struct {
		Title, Text, URL string
		Done             func(copied bool, ev *Event)
	}
	// Persist asks the browser not to evict what is stored.
	Persist struct{}
	// AskPersisted finds out whether it has agreed, and whether it is a browser on iOS.
	AskPersisted struct{ Answered func(persisted, onIOS bool) }
	// Install shows the browser's offer to install the game.
	Install struct{}
	// Restart loads a newer build.
	Restart struct{}
)

func (Work) request()          {}
func (Drop) request()          {}
func (Chore) request()         {}
func (Wake) request()          {}
func (FocusBoard) request()    {}
func (FocusCard) request()     {}
func (FocusControl) request()  {}
func (FocusField) request()    {}
func (MoveCursor) request()    {}
func (BringIntoView) request() {}
func (Zoom) request()          {}
func (Sound) request()         {}
func (Vibrate) request()       {}
func (PickFiles) request()     {}
func (Download) request()      {}
func (Share) request()         {}
func (Persist) request()       {}
func (AskPersisted) request()  {}
func (Install) request()       {}
func (Restart) request()       {}
