package records

import (
	"minesweeper/internal/play"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

// View is one kind and category of game, with one sheet of its history.
type View struct {
	Kinds    []play.Kind
	Kind     play.Kind
	Category string
	// Subject is the ID of the game being looked back on.
	Subject string

	Loaded bool
	// Unreadable is why the history could not be read, if it could not.
	Unreadable string
	Times      []store.Best
	Summary    history.Summary
	// Games is a sheet, newest first. Its first is the First newest of Summary.Played.
	Games []history.Entry
	First int

	Erasing bool
	// Transfer is empty unless a backup is being written or read.
	Transfer Transfer
	News     string
	Faults   []string
}

// View implements mode.Dialog.
func (r *Records) View() any {
	s := &r.shelf
	view := View{
		Kinds: s.kinds, Kind: s.kind, Category: s.category, Subject: r.subject,
		Loaded: r.loaded, Times: s.times, Summary: s.summary, Games: s.listed(), First: s.sheet*gamesPerSheet + 1,
		Erasing: r.erasing, Transfer: r.transfers.running, News: r.news, Faults: r.faults,
	}
	if r.unreadable != nil {
		view.Unreadable = r.env.Text.Text("records.trouble." + string(history.TroubleOf(r.unreadable)))
	}
	return view
}
