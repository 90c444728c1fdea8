package components

import (
	"bufio"
	"errors"
	"io"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

// readSize is how much of a backup is fetched from the browser at a time.
const readSize = 1 << 20

// transfer is an export or an import under way.
type transfer struct {
	labelKey string
	percent  int
}

// startTransfer runs a job that may take minutes. It waits for the games that
// are being stored, but later ones do not wait for it.
func (p *page) startTransfer(labelKey string, job func(library *history.Library, progress func(float64)) (then func())) {
	if p.history.transfer != nil {
		return
	}
	running := &transfer{labelKey: labelKey}
	p.history.transfer = running
	progress := func(done float64) {
		if percent := int(100 * done); percent != running.percent {
			running.percent = percent
			p.refresh()
		}
	}
	p.inTurn(func(library *history.Library) {
		go func() {
			then := job(library, progress)
			p.onPage(func() {
				p.history.transfer = nil
				then()
			})
		}()
	})
}

func datedName(stem, extension string) string {
	return stem + "-" + time.Now().Format(time.DateOnly) + extension
}

func (p *page) exportBackup() {
	p.startTransfer("backup.exporting", func(library *history.Library, progress func(float64)) func() {
		// Without the history, the settings and best times are still worth saving.
		games, unreadable := library.Entries()
		var draft browser.Draft
		cut, err := library.Export(&draft, games, history.LargestBackup, progress)
		return func() {
			if err != nil {
				p.tellFault(locale.Say("backup.export-failed"))
				return
			}
			draft.Download(datedName(history.BackupStem, ".txt"), "text/plain")
			switch {
			case unreadable != nil:
				p.tellFault(locale.Say("backup.without-history"))
			case cut:
				p.tellFault(locale.Say("backup.without-old-replays", "limit", history.LargestBackup>>20))
			default:
				p.tellNews(locale.Say("backup.exported", "count", len(games)))
			}
		}
	})
}

func (p *page) exportCSV() {
	p.startTransfer("backup.exporting", func(library *history.Library, _ func(float64)) func() {
		var draft browser.Draft
		games, err := library.Entries()
		if err == nil {
			err = history.WriteCSV(&draft, games)
		}
		return func() {
			if err != nil {
				p.tellFault(locale.Say("backup.export-failed"))
				return
			}
			draft.Download(datedName("minesweeper-history", ".csv"), "text/csv")
			p.tellNews(locale.Say("backup.exported", "count", len(games)))
		}
	})
}

// importBackup merges a backup, and opens Records to show how that goes.
func (p *page) importBackup(file browser.File) {
	if p.dialog.name != recordsDialog {
		p.openDialog(recordsDialog)
	}
	p.dialog.records.erasing, p.dialog.records.news, p.dialog.records.faults = false, nil, nil
	if p.history.transfer != nil {
		p.tellFault(locale.Say("backup.busy"))
	}
	p.startTransfer("backup.importing", func(library *history.Library, progress func(float64)) func() {
		source := &meteredFile{File: file, progress: progress}
		added, err := library.Import(file.Size(), func() io.Reader {
			return bufio.NewReaderSize(io.NewSectionReader(source, 0, int64(file.Size())), readSize)
		})
		return func() { p.finishImport(added, err) }
	})
	p.refresh()
}

// meteredFile reports the progress of an import, which reads it twice.
type meteredFile struct {
	browser.File
	read     int
	progress func(float64)
}

func (f *meteredFile) ReadAt(buffer []byte, offset int64) (int, error) {
	f.progress(float64(f.read) / float64(2*f.Size()))
	f.read += len(buffer)
	return f.File.ReadAt(buffer, offset)
}

func (p *page) finishImport(added int, err error) {
	if added > 0 {
		p.askToPersist()
	}
	// Where storage fails, the settings live in the page alone.
	if !p.store.Reported(store.CannotSave) {
		p.settings = p.store.Settings()
		p.applySettings()
	}
	p.reloadResults()
	fault, failed := errors.AsType[locale.Message](err)
	switch {
	case failed:
		p.tellFault(fault)
	case added == 0:
		p.tellNews(locale.Say("backup.nothing-new"))
	default:
		p.tellNews(locale.Say("backup.imported", "count", added))
	}
}

func (p *page) reloadResults() {
	p.best = p.store.BestTimes(p.game.Kind())
	p.updateReadouts()
	if p.dialog.name == recordsDialog {
		p.loadGames()
	}
}

// askToErase shows or withdraws the question, and takes the focus along.
func (p *page) askToErase(ask bool) {
	p.dialog.records.erasing = ask
	p.refreshThen(func() { browser.Find("dialog :is([data-action=keep-records], [data-action=ask-erase])").Focus() })
}

func (p *page) eraseRecords() {
	p.askToErase(false)
	if p.game.Status().Over() {
		p.playAgain() // Its result goes with the others.
	}
	p.inTurn(func(library *history.Library) {
		err := library.Erase()
		p.onPage(func() {
			p.reloadResults()
			if err != nil {
				p.tellFault(locale.Say("backup.erase-failed"))
			} else {
				p.tellNews(locale.Say("backup.erased"))
			}
		})
	})
}
