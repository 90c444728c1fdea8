package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/desk"
	"minesweeper/internal/dialog"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

type detailsView struct {
	Text *locale.Catalog
	dialog.DetailsView
	Desk desk.View
}

func (d *detailsView) Render() app.UI {
	text := d.Text
	parts := []app.UI{words("p", "lead", d.Title)}
	if d.Verdict.Code != "" {
		parts = append(parts, box("p", "lead", words("strong", "", d.Verdict.Title), void("br"), app.Text(d.Verdict.Text)))
	}
	parts = append(parts, box("div", "presets", d.choices()...), sharedChallenge(text, d.Shared))
	if d.MinesMoved {
		parts = append(parts, words("p", "lead", text.Text("summary.ordinary")))
	}

	var rows []app.UI
	for _, stat := range d.Statistics {
		rows = append(rows, box("div", "",
			words("dt", "", text.Text("stat."+stat.Name)), words("dd", "", stat.Value), words("dd", "", text.Text("stat."+stat.Name+".note")),
		))
	}
	var files []app.UI
	for _, extension := range []string{"evf", "rawvf", "mbf", "mine"} {
		files = append(files, textButton(mode.SaveFile, text.Text("summary.file."+extension)).DataSet("argument", extension))
	}
	parts = append(parts,
		countersOf(text, d.Desk),
		words("h3", "", text.Text("summary.statistics")), box("dl", "statistics", rows...),
		words("h3", "", text.Text("summary.save")), box("div", "presets", files...))
	if d.Fault != "" {
		parts = append(parts, tag("p").Class("fault").Role("alert").Text(d.Fault))
	}
	return box("div", "summary", parts...)
}

func (d *detailsView) choices() []app.UI {
	var choices []app.UI
	offer := func(action mode.Control, key string) { choices = append(choices, textButton(action, d.Text.Text(key))) }
	if d.Lost {
		offer(mode.Why, "summary.why")
	}
	if d.Lost || d.Watching {
		offer(mode.Retry, "summary.retry")
	}
	offer(mode.SameBoard, "summary.same-board")
	if !d.Watching {
		offer(mode.WatchReplay, "summary.watch")
	}
	offer(mode.Challenge, "summary.challenge")
	return choices
}
