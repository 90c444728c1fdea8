// Package records is the dialog of the best times and the history, and the
// backups that go in and out of it.
package records

import (
	"errors"
	"slices"
	"strconv"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/play"
	"minesweeper/internal/recording"
	"minesweeper/internal/store/history"
	"minesweeper/internal/store/tape"
)

// The names of the dialog's menus.
const (
	KindField     = "kind"
	CategoryField = "category"
)

// Records shows the best times at once, and the rest when it has been read.
type Records struct {
	env       *mode.Env
	transfers *Transfers
	// subject is the ID of the game being looked back on.
	subject string
	closed  bool

	shelf      shelf
	loaded     bool
	unreadable error

	erasing bool
	news    string
	faults  []string
}

// New opens at a place, and always offers the kind of game that is on the table.
func New(env *mode.Env, transfers *Transfers, place mode.ShowRecords, onTable play.Kind, ev *mode.Event) *Records {
	r := &Records{env: env, transfers: transfers, subject: place.ID, shelf: shelf{env: env, onTable: onTable}}
	r.shelf.choose(place.Kind, place.Category)
	r.load(ev)
	return r
}

func (r *Records) load(ev *mode.Event) {
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		games, err := r.env.History.Entries()
		post(func(*mode.Event) {
			r.shelf.games, r.loaded, r.unreadable = games, true, err
			r.shelf.choose(r.shelf.kind, r.shelf.category)
			r.shelf.turnTo(r.subject)
		})
	}})
}

// Handle implements mode.Dialog.
func (r *Records) Handle(action mode.Action, ev *mode.Event) bool {
	switch action := action.(type) {
	case mode.Press:
		if !r.press(action, ev) {
			return false
		}
		r.news, r.faults = "", nil
	case mode.Input:
		// A menu sends both, and the first may renumber the kinds.
		if action.Settled {
			r.filter(action)
		}
	case mode.Notice: // The dialog hides the page, where it would otherwise be shown.
		if text := action.Message.In(r.env.Text); action.Success {
			r.news = text
		} else {
			r.faults = append(slices.Clip(r.faults), text)
		}
	case mode.News:
		if r.closed = r.closed || action == mode.DialogClosed; action == mode.RecordsChanged {
			r.load(ev)
		}
	default:
		return false
	}
	return true
}

func (r *Records) filter(field mode.Input) {
	r.news, r.faults = "", nil
	shelf := &r.shelf
	if index, err := strconv.Atoi(field.Value); field.Name == KindField && err == nil {
		shelf.choose(shelf.kinds[min(max(index, 0), len(shelf.kinds)-1)], shelf.category)
	} else if field.Name == CategoryField {
		shelf.choose(shelf.kindWithGames(field.Value), field.Value)
	}
}

func (r *Records) press(press mode.Press, ev *mode.Event) bool {
	switch press.Control {
	case mode.WatchGame:
		r.watch(press.Argument, ev)
	case mode.OlderGames:
		r.shelf.turn(1)
	case mode.NewerGames:
		r.shelf.turn(-1)
	case mode.ExportBackup:
		r.transfers.exportBackup(ev)
	case mode.ExportCSV:
		r.transfers.exportCSV(ev)
	case mode.ImportBackup:
		if !r.transfers.Busy() {
			ev.Request(mode.PickFiles{Picked: func(files mode.Files, ev *mode.Event) { r.transfers.Import(files[0], ev) }})
		}
	case mode.AskErase:
		r.askToErase(!r.transfers.Busy(), ev)
	case mode.KeepRecords:
		r.askToErase(false, ev)
	case mode.EraseRecords:
		r.askToErase(false, ev)
		r.transfers.erase(ev)
	case mode.RecordsDialog: // It is open already, and an import is about to begin.
		r.erasing = false
	default:
		return false
	}
	return true
}

// askToErase shows or withdraws the question, and takes the focus along.
func (r *Records) askToErase(ask bool, ev *mode.Event) {
	if r.erasing = ask; ask {
		ev.Request(mode.FocusControl{Control: mode.KeepRecords})
	} else {
		ev.Request(mode.FocusControl{Control: mode.AskErase})
	}
}

func (r *Records) watch(id string, ev *mode.Event) {
	at := indexOf(r.shelf.games, id)
	if at < 0 {
		ev.Alert("records.no-replay")
		return
	}
	entry := *r.shelf.games[at]
	ev.Request(mode.Chore{Do: func(post func(mode.Later)) {
		stored, _ := r.env.History.Replay(&entry) // Without a replay, the cause is of no use to the player.
		post(func(ev *mode.Event) {
			if !r.closed {
				ev.Then(watchStored(entry, stored))
			}
		})
	}})
}

func watchStored(entry history.Entry, stored []byte) mode.Action {
	switch kept, err := recording.FromHistory(entry, stored); {
	case len(stored) == 0:
		return mode.Notice{Message: locale.Say("records.no-replay")}
	case errors.Is(err, tape.ErrNewer):
		return mode.Notice{Message: locale.Say("storage.newer")}
	case err != nil:
		return mode.Notice{Message: locale.Say("viewer.spoiled")}
	default:
		return mode.Watch{Recording: kept}
	}
}
