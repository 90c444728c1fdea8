package controller

import "minesweeper/internal/mode"

// layers is the table and what lies over it: another mode, a dialog, or both.
type layers struct {
	table mode.Mode
	// current has the board. The table waits beneath any other.
	current mode.Mode
	// dialog is nil while none is open.
	dialog     mode.Dialog
	dialogName mode.Control
}

// offer goes from the top down, and reports whether any took the action. News reaches them all.
func (l *layers) offer(action mode.Action, ev *mode.Event) bool {
	_, forAll := action.(mode.News)
	takes := func(handler mode.Handler) bool { return handler.Handle(action, ev) && !forAll }
	return l.dialog != nil && takes(l.dialog) || l.current != l.table && takes(l.current) || takes(l.table)
}

// count is how many lie over the table.
func (l *layers) count() (n int) {
	if l.current != l.table {
		n++
	}
	if l.dialog != nil {
		n++
	}
	return n
}

func (l *layers) switchTo(next mode.Mode, ev *mode.Event) {
	if next != l.current {
		l.current.Handle(mode.Left, ev)
		l.current = next
		next.Handle(mode.Entered, ev)
	}
}

func (l *layers) openDialog(name mode.Control, dialog mode.Dialog, ev *mode.Event) {
	if l.dialog != nil {
		l.dialog.Handle(mode.DialogClosed, ev)
	}
	l.dialog, l.dialogName = dialog, name
	ev.Then(mode.DialogOpened)
}

func (l *layers) closeDialog(ev *mode.Event) {
	if l.dialog != nil {
		l.dialog.Handle(mode.DialogClosed, ev)
		l.dialog, l.dialogName = nil, mode.NoControl
		ev.Then(mode.DialogClosed)
	}
}
