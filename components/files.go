package components

import (
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"minesweeper/engine/format"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store/history"
)

// sniffLength is enough of a file to tell a backup by.
const sniffLength = 256

func (p *page) listenToFiles() {
	// Unless this is cancelled, a dropped file takes the page's place.
	browser.Listen("dragover", browser.Event.PreventDefault)
	browser.Listen("drop", func(e browser.Event) { p.receive(e, "dataTransfer") })
	browser.Listen("paste", func(e browser.Event) { p.receive(e, "clipboardData") })
}

// receive takes what was dropped or pasted, except text that goes into a field.
func (p *page) receive(e browser.Event, property string) {
	transfer := e.Get(property)
	if !transfer.Truthy() {
		return
	}
	if files := transfer.Get("files"); files.Length() > 0 {
		e.PreventDefault()
		p.openFile(browser.FileOf(files.Index(0)))
		return
	}
	text := transfer.Call("getData", "text/plain").String()
	if e.Target().Within("input, textarea") || strings.TrimSpace(text) == "" {
		return
	}
	e.PreventDefault()
	if address, fragment, found := strings.Cut(strings.TrimSpace(text), "#"); found && strings.Contains(fragment, "=") &&
		!strings.Contains(fragment, "\n") && (address == "" || strings.HasPrefix(address, "http")) {
		p.followLink(fragment)
		return
	}
	p.openData("", []byte(text))
}

func (p *page) openFile(file browser.File) {
	read := func(length int, then func([]byte)) {
		file.Read(0, length, func(data []byte, err error) {
			if err != nil {
				p.refuseFile(file.Name(), locale.Say("file.unreadable"))
				return
			}
			then(data)
		})
	}
	read(sniffLength, func(head []byte) {
		switch {
		case history.IsBackup(file.Name(), head):
			p.importBackup(file)
		case file.Size() > format.MaxFileSize:
			p.refuseFile(file.Name(), locale.Say("file.too-large", "limit", format.MaxFileSize>>20))
		default:
			read(file.Size(), func(data []byte) { p.openData(file.Name(), data) })
		}
	})
}

// openData watches a replay, analyses a position, or plays a board.
func (p *page) openData(name string, data []byte) {
	file, err := format.Read(name, data)
	switch {
	case err != nil:
		p.refuseFile(name, formatFault(err))
	case file.Replay != nil:
		p.watchFile(file)
	case file.Position != nil:
		p.beginStudy(&study{diagram: play.NewDiagram(file.Position, file.Flags)})
		p.toggleOdds(0)
	default:
		p.replaceGame(func() { p.begin(play.OnLayout(file.Board.Layout, file.Board.Start).From(play.Origin{Imported: true})) })
	}
}

func (p *page) watchFile(file *format.File) {
	r := newRecording(file.Replay, history.Entry{
		Ended: time.Now(), Kind: play.Kind{Level: file.Replay.Layout.Level()},
		Category: history.Imported, Player: file.Player.Decode(browser.DecodeText),
	})
	// Named by its content, so that opening it twice enters it once.
	digest := sha1.Sum(r.tape)
	r.entry.ID, r.entry.Time = "file-"+hex.EncodeToString(digest[:8]), r.stats.Time
	p.remember(r.entry, r.tape)
	p.judge(r)
	p.watch(r)
}

func formatFault(err error) locale.Message {
	fault, ok := errors.AsType[*format.Error](err)
	if !ok {
		return locale.Say("file.unreadable")
	}
	cause := locale.Say("format." + string(fault.Cause))
	if fault.Line > 0 {
		return locale.Say("file.line", "line", fault.Line, "cause", cause)
	}
	return cause
}

func (p *page) refuseFile(name string, cause locale.Message) {
	p.closeDialog()
	if name == "" {
		p.alert(locale.Say("file.bad-text", "cause", cause))
	} else {
		p.alert(locale.Say("file.bad", "name", name, "cause", cause))
	}
}

func (p *page) saveFile(r *recording, extension string) {
	file := &format.File{
		Replay: r.replay, Player: format.NewName(r.entry.Player), Started: r.entry.Ended.Add(-r.entry.Time),
		Mode: evfMode(r.entry), Assisted: r.entry.Category == history.Assisted,
	}
	if extension == "mine" {
		// The position worth analysing is the last one that still had a move to make.
		before := play.Practise(r.replay, p.turnsBeforeTheEnd(r))
		file = &format.File{Position: before.Position(), Flags: before.Flags()}
	}
	data, err := format.Write("."+extension, file)
	if p.dialog.summary.fault = ""; err != nil {
		p.dialog.summary.fault = formatFault(err).In(p.text)
	} else {
		browser.Download("minesweeper-"+r.entry.Ended.Format("20060102-150405")+"."+extension, "application/octet-stream", data)
	}
	p.refresh()
}

// evfMode says how a recording's board was dealt, in the terms of replay files.
func evfMode(entry history.Entry) format.Mode {
	switch {
	case entry.Category == history.Practice || entry.Category == history.Imported || entry.Daily != "":
		return format.KnownBoard
	case entry.Kind.Logic != generator.Luck:
		return format.NoGuess
	case entry.Kind.FirstClick == generator.Opening:
		return format.OpeningFirst
	default:
		return format.Standard
	}
}
