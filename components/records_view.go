package components

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/history"
)

// box and words make elements of any tag, since each of go-app's own types of
// element adds to the download.
func box(tag, class string, children ...app.UI) app.HTMLElem {
	element := app.Elem(tag).Body(children...)
	if class != "" {
		element.Class(class)
	}
	return element
}

func words(tag, class, text string) app.HTMLElem { return box(tag, class, app.Text(text)) }

// recordsButton keeps the focus when it is of no use.
func recordsButton(action, label string, useless bool) app.UI {
	return control(action).Class("button").Aria("disabled", useless).Text(label)
}

// recordsView is no component, because go-app would compare all its games at each render.
type recordsView struct {
	*recordsChoice
	text *locale.Catalog
	// subject is the ID of the game being looked back on.
	subject string
}

func (p *page) recordsContent() app.UI {
	v := recordsView{&p.dialog.records, p.text, p.subjectID()}
	content := eraseQuestion(p.text)
	if !v.erasing {
		content = box("div", "", v.menus(), v.results(), backupSection(p.text, p.history.transfer != nil))
	}
	return box("div", "records", content, recordsMessages(p.text, v.recordsChoice, p.history.transfer)).DataSet("loaded", v.loaded)
}

func (v recordsView) menus() app.UI {
	var kinds, categories []app.UI
	for _, kind := range v.kinds {
		kinds = append(kinds, app.Option().Selected(kind == v.kind).Text(kindTitle(v.text, kind)))
	}
	for _, category := range history.Categories() {
		categories = append(categories, option(category, v.text.Text("records.category."+category), category == v.category))
	}
	menu := func(name string, options []app.UI) app.UI {
		return app.Select().Name("%s", name).Aria("label", v.text.Text("records."+name)).Body(options...)
	}
	return box("div", "menus", menu("kind", kinds), menu("category", categories))
}

func (v recordsView) results() app.UI {
	// Missing parts keep their places, so that no control changes its meaning under the focus.
	figures, charts, games := app.Text(""), app.Text(""), app.Text("")
	switch {
	case v.unreadable != nil:
		games = words("p", "aside", v.text.Text("records.trouble."+string(history.TroubleOf(v.unreadable))))
	case len(v.chosen) > 0:
		figures, charts, games = v.figures(), recordsCharts(v.text, &v.summary), v.gameList()
	case v.loaded && v.category != history.Ordinary:
		games = words("p", "empty", v.text.Text("records.no-games"))
	}
	return box("div", "", figures, box("div", "columns", v.bestTimes(), charts), games)
}

func (v recordsView) figures() app.UI {
	s, text := &v.summary, v.text
	best, median := "–", "–"
	if s.Won > 0 {
		best, median = text.Seconds(s.Best), text.Seconds(s.Median)
	}
	if len(v.times) > 0 && (s.Won == 0 || v.times[0].Time() < s.Best) {
		best = text.Seconds(v.times[0].Time())
	}
	figure := func(name, value, note string) app.UI {
		return box("div", "",
			words("dt", "", text.Text("records."+name)),
			words("dd", "", value).DataSet("figure", name),
			words("dd", "aside", note),
		)
	}
	return box("dl", "totals",
		figure("played", text.Number(s.Played), text.Text("records.abandoned", "number", s.Abandoned)),
		figure("won", text.Number(s.Won), text.Text("number.percent", "number", text.Decimal(100*float64(s.Won)/float64(s.Played), 1))),
		figure("streak", text.Number(s.Streak), text.Text("records.longest", "number", s.LongestStreak)),
		figure("best", best, text.Text("records.median", "time", median)),
	)
}

func (v recordsView) bestTimes() app.UI {
	if v.category != history.Ordinary {
		return app.Text("")
	}
	if len(v.times) == 0 {
		return words("p", "empty", v.text.Text("records.none"))
	}
	var rows []app.UI
	for i, best := range v.times {
		seconds := v.text.Seconds(best.Time())
		watch := iconTool("watch-game", iconResume, v.text.Text("records.watch", "time", seconds))
		rows = append(rows, box("tr", "",
			words("td", "", v.text.Number(i+1)), words("td", "", seconds), words("td", "", v.text.Date(best.Date)),
			box("td", "", watch.Class("bare").DataSet("argument", best.Game)),
		).Aria("current", best.Game == v.subject))
	}
	column := func(title app.UI) app.UI { return box("th", "", title).Attr("scope", "col") }
	titled := func(key string) app.UI { return column(app.Text(v.text.Text(key))) }
	return box("section", "",
		words("h3", "", v.text.Text("records.best-times")),
		box("table", "times",
			box("thead", "", box("tr", "",
				titled("records.place"), titled("result.time"), titled("records.date"), column(unseen(v.text.Text("records.replay"))))),
			box("tbody", "", rows...),
		),
	)
}

func (v recordsView) gameList() app.UI {
	var rows []app.UI
	for _, e := range v.listed() {
		rows = append(rows, box("li", "", v.gameRow(e)))
	}
	pager := app.Text("")
	if first := v.sheet*gamesPerSheet + 1; v.lastSheet() > 0 {
		pager = box("div", "pager",
			recordsButton("newer-games", v.text.Text("records.newer"), v.sheet == 0),
			words("p", "aside", v.text.Text("records.sheet", "first", first, "last", first+len(rows)-1, "all", len(v.chosen))).Aria("live", "polite"),
			recordsButton("older-games", v.text.Text("records.older"), v.sheet == v.lastSheet()),
		)
	}
	return box("section", "", words("h3", "", v.text.Text("records.history")), box("ol", "games", rows...), pager)
}

func (v recordsView) gameRow(e *history.Entry) app.UI {
	details := v.text.Date(e.Ended) + e.Ended.Format(" 15:04")
	if e.Result == history.Won {
		details += " · " + v.text.Text("records.bbbv", "number", e.BBBV)
	} else if e.Verdict != "" {
		details += " · " + v.text.Text("records.loss."+string(e.Verdict))
	}
	if day, err := time.Parse(time.DateOnly, e.Daily); err == nil {
		details += " · " + v.text.Text("records.daily", "date", v.text.Date(day))
	}
	return control("watch-game").DataSet("argument", e.ID).DataSet("result", e.Result).Aria("current", e.ID == v.subject).Body(
		unseen(v.text.Text("records.replay")),
		box("span", "outcome", app.Text(v.text.Text("records.result."+e.Result)+" "), words("bdi", "aside", e.Player)),
		words("span", "seconds", v.text.Seconds(e.Time)),
		words("span", "aside", details),
		iconResume.svg(),
	)
}
