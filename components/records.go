package components

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/generator"
	"minesweeper/internal/browser"
	"minesweeper/internal/history"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
	"minesweeper/internal/records"
)

// recordsChoice is the kinds of game to choose from, and the chosen one's times.
type recordsChoice struct {
	Kinds  []play.Kind
	Chosen int
	Times  []records.Best
}

// listRecords offers the standard levels, the current kind and all that were won.
func (p *page) listRecords() {
	var kinds []play.Kind
	for _, named := range play.StandardLevels() {
		kind := p.settings.Kind.Play().Dealt()
		kind.Level = named.Level
		kinds = append(kinds, kind)
	}
	for _, kind := range append(p.store.KindsWon(), p.game.Kind()) {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	p.dialog.records.Kinds = kinds
	p.chooseRecords(slices.Index(kinds, p.game.Kind()))
}

func (p *page) chooseRecords(index int) {
	choice := &p.dialog.records
	choice.Chosen, choice.Times = index, p.store.BestTimes(choice.Kinds[index])
	p.refresh()
}

type recordsView struct {
	app.Compo
	Text   *locale.Catalog
	Choice recordsChoice
	// Latest is the ID of the game on the table.
	Latest string
}

func (r *recordsView) Render() app.UI {
	var options []app.UI
	for i, kind := range r.Choice.Kinds {
		options = append(options, app.Option().Selected(i == r.Choice.Chosen).Text(kindTitle(r.Text, kind)))
	}
	return app.Div().Body(
		app.Select().Class("whole").Aria("label", r.Text.Text("records.kind")).Body(options...),
		r.table(),
	)
}

func (r *recordsView) table() app.UI {
	if len(r.Choice.Times) == 0 {
		return app.P().Class("empty").Text(r.Text.Text("records.none"))
	}
	var rows []app.UI
	for i, best := range r.Choice.Times {
		rows = append(rows, app.Tr().Aria("current", best.Game == r.Latest).Body(
			app.Td().Text(i+1),
			app.Td().Text(r.Text.Seconds(best.Time())),
			app.Td().Text(r.Text.Date(best.Date)),
		))
	}
	column := func(key string) app.UI { return app.Th().Scope("col").Text(r.Text.Text(key)) }
	return app.Table().Class("times").Body(
		app.THead().Body(app.Tr().Body(column("records.place"), column("result.time"), column("records.date"))),
		app.TBody().Body(rows...),
	)
}

func kindTitle(text *locale.Catalog, kind play.Kind) string {
	title := levelTitle(text, kind.Level)
	if kind.Logic != generator.Luck {
		return text.Text("records.no-guess", "level", title, "grade", text.Text("logic."+kind.Logic.String()))
	}
	if kind.FirstClick == generator.Safe {
		return text.Text("records.classic", "level", title)
	}
	return title
}

type historyState struct{}

func (p *page) startHistory()                               {}
func (p *page) remember(entry history.Entry, replay []byte) {}
func (p *page) actOnRecords(action, argument string) bool   { return false }
func (p *page) importBackup(file browser.File)              {}

func (p *page) recordsContent() app.UI {
	return &recordsView{Text: p.text, Choice: p.dialog.records, Latest: p.saver.ID()}
}

func (p *page) onRecordsInput(e browser.Event) {
	p.chooseRecords(e.Target().Get("selectedIndex").Int())
}
