package components

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

// afterTheFrame keeps the database's work from delaying the frame that ends a game.
const afterTheFrame = 50 * time.Millisecond

// historyState is the page's way to the stored games. The library blocks, so
// it is used only from goroutines, which come back through page.onPage.
type historyState struct {
	library *history.Library
	// idle is closed once the last job in line is done.
	idle           chan struct{}
	askedToPersist bool
	// transfer is nil unless a backup is being written or read.
	transfer *transfer
}

// startHistory leaves the database closed until it is needed.
func (p *page) startHistory() {
	if p.history.library == nil {
		p.history.library = history.NewLibrary(browser.NewDatabase(), p.store)
	}
}

// inTurn runs a job in the background, after all that were asked for before it.
func (p *page) inTurn(job func(*history.Library)) {
	p.startHistory()
	before, idle := p.history.idle, make(chan struct{})
	p.history.idle = idle
	go func() {
		defer close(idle)
		if before != nil {
			<-before
		}
		job(p.history.library)
	}()
}

// onPage changes the page's state from a job, and renders it.
func (p *page) onPage(change func()) {
	if !p.mounted() {
		change()
		return
	}
	p.ctx.Dispatch(func(app.Context) { change() })
}

// remember stores a game in the background.
func (p *page) remember(entry history.Entry, replay []byte) {
	p.startHistory()
	p.history.library.Hold(entry, replay)
	due := time.Now().Add(afterTheFrame)
	p.inTurn(func(library *history.Library) {
		time.Sleep(time.Until(due))
		if library.Remember(entry, replay) {
			p.askToPersist()
		}
	})
}

// askToPersist waits until there is something to lose, since Firefox asks the player.
func (p *page) askToPersist() {
	if !p.history.askedToPersist {
		p.history.askedToPersist = true
		browser.AskToPersist()
	}
}

func (p *page) tellTrouble(trouble store.Trouble) {
	switch trouble {
	case store.CannotSave, store.Spoiled, store.Newer:
		p.tellFault(locale.Say("storage." + string(trouble)))
	case store.Evicted:
		p.tellFault(locale.Say("records.evicted"))
	default:
		// A browser that blocks one kind of storage mostly blocks both, and one message will do.
		if !p.store.Reported(store.CannotSave) {
			p.tellFault(locale.Say("records.trouble." + string(trouble)))
		}
	}
}

// tellFault alerts within Records if that is open, since it hides the page.
func (p *page) tellFault(message locale.Message) {
	if p.dialog.name != recordsDialog {
		p.alert(message)
		return
	}
	p.dialog.records.faults = append(p.dialog.records.faults, message)
	p.refresh()
}

func (p *page) tellNews(message locale.Message) {
	if p.dialog.name != recordsDialog {
		p.alert(message)
		return
	}
	p.dialog.records.news = &message
	p.refresh()
}

// loadGames reads the history for as long as Records stays open.
func (p *page) loadGames() {
	p.inTurn(func(library *history.Library) {
		games, err := library.Entries()
		p.onPage(func() {
			if p.dialog.name == recordsDialog {
				choice := &p.dialog.records
				choice.games, choice.loaded, choice.unreadable = games, true, err
				p.chooseRecords(choice.kind, choice.category)
				choice.turnTo(p.subjectID())
			}
		})
	})
}

func (p *page) watchGame(id string) {
	games := p.dialog.records.games
	at := indexOfGame(games, id)
	if at < 0 {
		p.tellFault(locale.Say("records.no-replay"))
		return
	}
	p.inTurn(func(library *history.Library) {
		replay, _ := library.Replay(games[at]) // Without a replay, the cause is of no use to the player.
		p.onPage(func() {
			switch {
			case p.dialog.name != recordsDialog:
			case len(replay) == 0:
				p.tellFault(locale.Say("records.no-replay"))
			default:
				p.watchStored(*games[at], replay)
			}
		})
	})
}
