package components

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog/records"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/store/history"
)

// recordsButton keeps the focus when it is of no use.
func recordsButton(action mode.Control, label string, useless bool) app.UI {
	return control(action).Class("button").Aria("disabled", useless).Text(label)
}

type recordsView struct {
	app.Compo
	Text *locale.Catalog
	records.View
}

func (v *recordsView) Render() app.UI {
	content := eraseQuestion(v.Text)
	if !v.Erasing {
		content = box("div", "", v.menus(), v.results(), backupSection(v.Text, v.Transfer.Label != ""))
	}
	return box("div", "records", content, recordsMessages(v.View)).DataSet("loaded", v.Loaded)
}

func (v *recordsView) menus() app.UI {
	var kinds, categories []app.UI
	for i, kind := range v.Kinds {
		kinds = append(kinds, option(strconv.Itoa(i), figures.KindTitle(v.Text, kind), kind == v.Kind))
	}
	for _, category := range history.Categories() {
		categories = append(categories, option(category, v.Text.Text("records.category."+category), category == v.Category))
	}
	menu := func(name string, options []app.UI) app.UI {
		return app.Select().Name("%s", name).Aria("label", v.Text.Text("records."+name)).Body(options...)
	}
	return box("div", "menus", menu(records.KindField, kinds), menu(records.CategoryField, categories))
}

func (v *recordsView) results() app.UI {
	totals, charts, games := nothing(), nothing(), nothing()
	switch {
	case v.Unreadable != "":
		games = words("p", "aside", v.Unreadable)
	case v.Summary.Played > 0:
		totals, charts, games = v.totals(), recordsCharts(v.Text, &v.Summary), v.gameList()
	case v.Loaded && v.Category != history.Ordinary:
		games = words("p", "empty", v.Text.Text("records.no-games"))
	}
	return box("div", "", totals, box("div", "columns", v.bestTimes(), charts), games)
}

func (v *recordsView) totals() app.UI {
	s, text := &v.Summary, v.Text
	best, median := "–", "–"
	if s.Won > 0 {
		best, median = text.Seconds(s.Best), text.Seconds(s.Median)
	}
	if len(v.Times) > 0 && (s.Won == 0 || v.Times[0].Time() < s.Best) {
		best = text.Seconds(v.Times[0].Time())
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

func (v *recordsView) bestTimes() app.UI {
	if v.Category != history.Ordinary {
		return nothing()
	}
	if len(v.Times) == 0 {
		return words("p", "empty", v.Text.Text("records.none"))
	}
	var rows []app.UI
	for i, best := range v.Times {
		seconds := v.Text.Seconds(best.Time())
		watch := iconTool(mode.WatchGame, iconResume, v.Text.Text("records.watch", "time", seconds))
		rows = append(rows, box("tr", "",
			words("td", "", v.Text.Number(i+1)), words("td", "", seconds), words("td", "", v.Text.Date(best.Date)),
			box("td", "", watch.Class("bare").DataSet("argument", best.Game)),
		).Aria("current", best.Game == v.Subject))
	}
	column := func(title app.UI) app.UI { return box("th", "", title).Attr("scope", "col") }
	titled := func(key string) app.UI { return column(app.Text(v.Text.Text(key))) }
	return box("section", "",
		words("h3", "", v.Text.Text("records.best-times")),
		box("table", "times",
			box("thead", "", box("tr", "",
				titled("records.place"), titled("result.time"), titled("records.date"), column(unseen(v.Text.Text("records.replay"))))),
			box("tbody", "", rows...),
		),
	)
}

func (v *recordsView) gameList() app.UI {
	var rows []app.UI
	for _, e := range v.Games {
		rows = append(rows, box("li", "", v.gameRow(e)))
	}
	pager := nothing()
	if last := v.First + len(rows) - 1; len(rows) < v.Summary.Played {
		pager = box("div", "pager",
			recordsButton(mode.NewerGames, v.Text.Text("records.newer"), v.First == 1),
			words("p", "aside", v.Text.Text("records.sheet", "first", v.First, "last", last, "all", v.Summary.Played)).Aria("live", "polite"),
			recordsButton(mode.OlderGames, v.Text.Text("records.older"), last == v.Summary.Played),
		)
	}
	return box("section", "", words("h3", "", v.Text.Text("records.history")), box("ol", "games", rows...), pager)
}

func (v *recordsView) gameRow(e history.Entry) app.UI {
	details := v.Text.Date(e.Ended) + e.Ended.Format(" 15:04")
	if e.Result == history.Won {
		details += " · " + v.Text.Text("records.bbbv", "number", e.BBBV)
	} else if e.Verdict != "" {
		details += " · " + v.Text.Text("records.loss."+string(e.Verdict))
	}
	if day, err := time.Parse(time.DateOnly, e.Daily); err == nil {
		details += " · " + v.Text.Text("records.daily", "date", v.Text.Date(day))
	}
	return control(mode.WatchGame).DataSet("argument", e.ID).DataSet("result", e.Result).Aria("current", e.ID == v.Subject).Body(
		unseen(v.Text.Text("records.replay")),
		box("span", "outcome", app.Text(v.Text.Text("records.result."+e.Result)+" "), words("bdi", "aside", e.Player)),
		words("span", "seconds", v.Text.Seconds(e.Time)),
		words("span", "aside", details),
		iconResume.svg(),
	)
}
