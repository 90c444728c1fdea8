package components

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/desk"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/platform/browser"
)

// countersCard stands beside the board where there is room, and in Details elsewhere.
type countersCard struct {
	Text *locale.Catalog
	Desk desk.View
}

func countersOf(text *locale.Catalog, view desk.View) app.UI {
	if !view.Shown {
		return nothing()
	}
	return part(&countersCard{Text: text, Desk: view})
}

// CompoID gives the patched cells of a live game elements of their own.
func (c *countersCard) CompoID() string { return fmt.Sprint(c.Desk.Live) }

func (c *countersCard) Render() app.UI {
	view := c.Desk
	game := []app.UI{c.table("setting.counters", "counters.record", view.Ranked), c.chart(), c.table("counters.more", "counters.best", view.Others)}
	if view.Live {
		game = []app.UI{words("h2", "", c.Text.Text("setting.counters")), box("table", "", box("tbody", "",
			c.row("time", words("td", "", "0").DataSet("counter", "time")),
			c.row("all-clicks", words("td", "", "0").DataSet("counter", "clicks")),
		))}
	}
	return box("div", "counters", box("section", "card", game...), c.sitting()).DataSet("value", "counters")
}

func (c *countersCard) sitting() app.UI {
	text, sitting := c.Text, c.Desk.Sitting
	if sitting.Games == 0 {
		return nothing()
	}
	rows := []app.UI{counterRow(text.Text("counters.won"), words("td", "", text.Text("counters.of", "wins", sitting.Wins, "games", sitting.Games)))}
	if sitting.Averaged > 0 {
		rows = append(rows, counterRow(text.Text("counters.mean", "count", sitting.Averaged), words("td", "", text.Seconds(sitting.Mean))))
	}
	return box("section", "card", words("h2", "", text.Text("counters.sitting")), box("table", "", box("tbody", "", rows...)))
}

func counterRow(name string, cells ...app.UI) app.HTMLElem {
	return box("tr", "", append([]app.UI{words("th", "", name).Attr("scope", "row")}, cells...)...)
}

func (c *countersCard) row(statistic string, cells ...app.UI) app.UI {
	return counterRow(c.Text.Text("stat."+statistic), cells...).Attr("title", c.Text.Text("stat."+statistic+".note"))
}

// table has its heading in the corner, and a column for the best only if there is one.
func (c *countersCard) table(heading, best string, counters []desk.Row) app.UI {
	column := func(key string) app.UI { return words("th", "", c.Text.Text(key)).Attr("scope", "col") }
	head, rows := []app.UI{box("th", "", words("h2", "", c.Text.Text(heading))).Attr("scope", "col"), box("td", "")}, []app.UI{}
	compared := len(counters) > 0 && counters[0].Best != ""
	if compared {
		head = append(head[:1], column("counters.now"), column(best))
	}
	for _, row := range counters {
		cells := []app.UI{words("td", "", row.Now)}
		if compared {
			cells = append(cells, words("td", "", row.Best))
		}
		rows = append(rows, c.row(row.Name, cells...))
	}
	return box("table", "", box("thead", "", box("tr", "", head...)), box("tbody", "", rows...))
}

func (c *countersCard) chart() app.UI {
	chart, key, playhead := c.Desk.Chart, "counters.chart", ""
	if c.Desk.HasBest {
		key = "counters.chart-with-best"
	}
	if chart.Playhead >= 0 {
		playhead = fmt.Sprintf("M%.0f 0V%d", chart.Playhead*chartSide, chartSide)
	}
	return control(mode.Chart).Class("pace").Attr("title", c.Text.Text("summary.watch")).Body(
		words("span", "", c.Text.Text(key)),
		drawing("", drawn("best", outline(chart.Best)), drawn("now", outline(chart.Now)), drawn("playhead", playhead)),
	)
}

// placeOnChart is the argument of a click on the chart. One that comes by a key is at its start.
func placeOnChart(chart browser.Element, click browser.Event) string {
	if click.Clicks() == 0 {
		return "0"
	}
	box := chart.Box()
	return strconv.Itoa(int((click.Point().X - box.Left) / box.Width * desk.ChartPlaces))
}

func outline(points []desk.Point) string {
	var path strings.Builder
	fmt.Fprintf(&path, "M0 %d", chartSide)
	for _, point := range points {
		fmt.Fprintf(&path, "L%.0f %.0f", point.Time*chartSide, (1-point.Cleared)*chartSide)
	}
	return path.String()
}

// liveCounters patches the time and the clicks of a game in play, which then needs no render.
type liveCounters struct {
	time, clicks browser.Element
	shownTime    string
	shownClicks  mode.Clicks
}

// find follows a render.
func (l *liveCounters) find(view desk.View) {
	if *l = (liveCounters{shownClicks: mode.Clicks{Left: -1}}); view.Live {
		l.time, l.clicks = browser.Find("[data-counter=time]"), browser.Find("[data-counter=clicks]")
	}
}

func (l *liveCounters) show(clock string, clicks mode.Clicks) {
	if !l.time.Exists() {
		return
	}
	if clock != l.shownTime {
		l.time.SetText(clock)
	}
	if clicks != l.shownClicks {
		l.clicks.SetText(figures.Clicks(clicks.Left, clicks.Right, clicks.Double))
	}
	l.shownTime, l.shownClicks = clock, clicks
}
