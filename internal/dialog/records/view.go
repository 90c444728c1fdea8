package records

import "minesweeper/internal/store/history"

// View is the overview of the groups that have been played, or else the Shelf of one.
type View struct {
	Overview []Tally
	Current  Group
	// Latest is the Subject, if the history has it.
	Latest []Row
	// Shelf has no Category while the overview is shown.
	Shelf Shelf
	// Subject is the ID of the game being looked back on.
	Subject string

	Loaded bool
	// Unreadable is why the history could not be read, if it could not.
	Unreadable string

	Risk    Risk
	Erasing bool
	// Transfer is empty unless a backup is being written or read.
	Transfer Transfer
	News     string
	Faults   []string
}

// View implements mode.Dialog.
func (r *Records) View() any {
	b := &r.browser
	view := View{
		Overview: b.overview, Current: b.current, Latest: b.latest, Subject: b.subject, Loaded: r.loaded && r.risk != nil,
		Erasing: r.erasing, Transfer: r.transfers.running, News: r.news, Faults: r.faults,
	}
	if r.risk != nil && len(b.overview) > 0 { // It is for a player who has records to lose.
		view.Risk = *r.risk
	}
	if b.shelf != nil {
		view.Shelf = b.shelf.view
	}
	if r.unreadable != nil {
		view.Unreadable = r.env.Text.Text("records.trouble." + string(history.TroubleOf(r.unreadable)))
	}
	return view
}
