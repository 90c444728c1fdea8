package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog/records"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/store/history"
)

// shelfView is the records of one group of games.
type shelfView struct {
	Text *locale.Catalog
	records.Shelf
	Subject string
}

func (v *shelfView) Render() app.UI {
	text, totals, games := v.Text, nothing(), nothing()
	if v.Summary.Played > 0 {
		totals, games = v.totals(), v.gameList()
	}
	return box("div", "",
		box("div", "shelf-title",
			iconTool(mode.AllRecords, iconBack, text.Text("records.all")).Aria("describedby", "shelf-title"),
			box("h3", "", app.Text(groupTitle(text, v.Group)+" "), words("span", "aside", text.Text("records.category."+v.Category))).ID("shelf-title"),
		),
		totals,
		box("div", "columns", v.ranking(), recordsCharts(text, &v.Summary, v.Category != history.Daily)),
		games,
	)
}

func (v *shelfView) totals() app.UI {
	s, text := &v.Summary, v.Text
	figure := func(name, value, note string) app.UI {
		return box("div", "",
			words("dt", "", text.Text("records."+name)),
			words("dd", "", value).DataSet("figure", name),
			words("dd", "aside", note),
		)
	}
	shown := []app.UI{
		figure("played", text.Number(s.Played), text.Text("records.abandoned", "number", s.Abandoned)),
		figure("won", text.Number(s.Won), text.Text("number.percent", "number", text.Decimal(100*float64(s.Won)/float64(s.Played), 1))),
	}
	// The daily boards differ in size, so their times cannot be summed up.
	if v.Category == history.Daily {
		return box("dl", "totals", append(shown,
			figure("days", text.Number(v.DailyStreak.Days), text.Text("records.longest", "number", v.DailyStreak.Longest)),
			figure("first-wins", text.Number(v.FirstWins), text.Text("share.unaided")),
		)...)
	}
	best, median := "–", "–"
	if v.Timed {
		best = text.Seconds(v.Best)
	}
	if s.Won > 0 {
		median = text.Seconds(s.Median)
	}
	return box("dl", "totals", append(shown,
		figure("streak", text.Number(s.Streak), text.Text("records.longest", "number", s.LongestStreak)),
		figure("best", best, text.Text("records.median", "time", median)),
	)...)
}

func (v *shelfView) ranking() app.UI {
	text := v.Text
	switch {
	case v.Category == history.Daily && len(v.Places) > 0:
		return box("section", "", words("h3", "", text.Text("records.by-weekday")), v.places("records.weekday", history.ByTime))
	case v.Category != history.Ordinary:
		return nothing()
	case !v.Timed:
		return words("p", "empty", text.Text("records.none"))
	}
	var measures []app.UI
	for _, by := range history.Measures() {
		measures = append(measures, control(mode.RankBy).DataSet("argument", by).Aria("pressed", by == v.Ranking.By).Text(measureName(text, by)))
	}
	note, list := "", words("p", "empty", text.Text("records.no-such-wins"))
	if v.Ranking.By != history.ByTime {
		note = text.Text("stat."+string(v.Ranking.By)+".note") + " "
	}
	if v.Unread > 0 && v.Ranking.NoFlags {
		note += text.Text("records.untold", "number", v.Unread)
	}
	if len(v.Places) > 0 {
		list = v.places("records.place", v.Ranking.By)
	}
	return box("section", "",
		words("h3", "", text.Text("records.best-wins")).ID("ranking"),
		box("div", "rankings",
			box("div", "segments", measures...).Role("group").Aria("labelledby", "ranking"),
			textButton(mode.RankNoFlags, text.Text("records.no-flags")).Aria("pressed", v.Ranking.NoFlags),
		),
		list, words("p", "aside", note),
	)
}

func measureName(text *locale.Catalog, by history.Measure) string {
	if by == history.ByTime {
		return text.Text("records.time")
	}
	return text.Text("stat." + string(by))
}

func (v *shelfView) places(labelKey string, by history.Measure) app.HTMLElem {
	text := v.Text
	var rows []app.UI
	for _, place := range v.Places {
		label := ""
		if place.NoFlags {
			label = text.Text("records.no-flags")
		}
		watch := iconTool(mode.WatchGame, iconResume, text.Text("records.watch", "time", place.Time))
		rows = append(rows, box("tr", "",
			words("td", "", place.Label), box("td", "", app.Text(place.Score+" "), words("small", "aside", label)), words("td", "", text.Date(place.Date)),
			box("td", "", watch.Class("bare").DataSet("argument", place.Game)),
		).Aria("current", place.Game == v.Subject))
	}
	var titles []app.UI
	for _, title := range []app.UI{
		app.Text(text.Text(labelKey)), app.Text(measureName(text, by)), app.Text(text.Text("records.date")), unseen(text.Text("records.replay")),
	} {
		titles = append(titles, box("th", "", title).Attr("scope", "col"))
	}
	return box("table", "times", box("thead", "", box("tr", "", titles...)), box("tbody", "", rows...))
}

func (v *shelfView) gameList() app.UI {
	text, played := v.Text, v.Summary.Played
	var rows []app.UI
	for _, row := range v.Rows {
		rows = append(rows, box("li", "", gameRow(text, row, v.Subject)))
	}
	pager := nothing()
	if v.First > 1 || v.Last < played {
		pager = box("div", "pager",
			recordsButton(mode.NewerGames, text.Text("records.newer"), v.First == 1),
			words("p", "aside", text.Text("records.sheet", "first", v.First, "last", v.Last, "all", played)).Aria("live", "polite"),
			recordsButton(mode.OlderGames, text.Text("records.older"), v.Last == played),
		)
	}
	return box("section", "", words("h3", "", text.Text("records.history")), box("ol", "games rows", rows...), pager)
}
