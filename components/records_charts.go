package components

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/history"
)

// A chart is drawn on a square that CSS stretches. Its labels are HTML, which
// keeps their size.
const chartSide = 1000

// recordsCharts draws times only where all the boards are of one size.
func recordsCharts(text *locale.Catalog, s *history.Summary, oneSize bool) app.UI {
	var charts []app.UI
	add := func(key string, chart app.UI) {
		charts = append(charts, box("section", "", words("h3", "", text.Text(key)), chart))
	}
	if s.Won > 1 && oneSize {
		add("records.progress", progressChart(text, s))
		add("records.histogram", histogramChart(text, s.Histogram))
	}
	if s.Lost > 0 {
		add("records.losses", lossesChart(text, s))
	}
	if len(charts) == 0 {
		return nothing()
	}
	return box("div", "charts", charts...)
}

// drawing is hidden from screen readers if it has no alternative.
func drawing(alternative string, paths ...string) app.UI {
	role := `aria-hidden="true"`
	if alternative != "" {
		role = `role="img" aria-label="` + html.EscapeString(alternative) + `"`
	}
	return app.Raw(fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d" preserveAspectRatio="none" %s>%s</svg>`, chartSide, role, strings.Join(paths, "")))
}

func drawn(class, outline string) string { return `<path class="` + class + `" d="` + outline + `"/>` }

// framed labels the ends of a drawing's axes.
func framed(drawing app.UI, top, bottom, left, right string) app.UI {
	axis := func(class, from, to string) app.UI {
		return box("div", class, words("span", "", from), words("span", "", to)).Aria("hidden", true)
	}
	return box("div", "chart", axis("up", top, bottom), drawing, axis("along", left, right))
}

func gridLines() string {
	return drawn("rules", fmt.Sprintf("M0 0H%dM0 %dH%[1]dM0 %[1]dH%[1]d", chartSide, chartSide/2))
}

func roughSeconds(text *locale.Catalog, d time.Duration) string {
	places := 1
	if d%time.Second == 0 {
		places = 0
	}
	return text.Text("time.seconds", "seconds", text.Decimal(d.Seconds(), places))
}

func progressChart(text *locale.Catalog, s *history.Summary) app.UI {
	low, high := s.Best.Truncate(time.Second), time.Duration(0)
	for _, stretch := range s.Progress {
		high = max(high, stretch.Median.Truncate(time.Second)+time.Second)
	}
	height := func(d time.Duration) int { return int(chartSide * float64(high-d) / float64(high-low)) }
	first, last := s.Progress[0], s.Progress[len(s.Progress)-1]
	dots, record := "", fmt.Sprintf("M0 %d", height(first.BestSoFar))
	for i, stretch := range s.Progress {
		x := chartSide * i / (len(s.Progress) - 1)
		dots += fmt.Sprintf("M%d %dh0.01", x, height(stretch.Median))
		record += fmt.Sprintf("H%dV%d", x, height(stretch.BestSoFar))
	}
	from, to := text.Date(s.FirstWin), text.Date(s.LastWin)
	alternative := text.Text("records.progress-text", "from", from, "to", to, "first", first.Median, "last", last.Median, "best", s.Best)
	key := "records.each-win"
	if s.Won > len(s.Progress) {
		key = "records.typical-win"
	}
	return box("div", "",
		framed(drawing(alternative, gridLines(), drawn("record", record), drawn("dots", dots)), roughSeconds(text, high), roughSeconds(text, low), from, to),
		box("p", "legend", words("span", "dots", text.Text(key)), words("span", "record", text.Text("records.best-so-far"))).Aria("hidden", true),
	)
}

func histogramChart(text *locale.Catalog, h history.Histogram) app.UI {
	// A few bins are not blown up to the whole width.
	tallest, bins := slices.Max(h.Counts), max(len(h.Counts), 6)
	width := chartSide / bins
	edge := func(bin int) string { return roughSeconds(text, h.From+time.Duration(bin)*h.Width) }
	var bars string
	var counts []string
	for i, count := range h.Counts {
		height := (chartSide*count + tallest - 1) / tallest
		bars += fmt.Sprintf("M%d %dv-%dh%dV%[2]dz", i*width+width/16, chartSide, height, width-width/8)
		counts = append(counts, text.Text("records.bin", "time", edge(i), "count", count))
	}
	end := edge(bins)
	if h.Open {
		end += "+"
	}
	return framed(drawing(strings.Join(counts, "; "), gridLines(), drawn("bars", bars)), text.Number(tallest), "0", edge(0), end)
}

func lossesChart(text *locale.Catalog, s *history.Summary) app.UI {
	var rows []app.UI
	for _, cause := range append(verdict.Codes(), "") {
		count, key := s.Losses[cause], "records.loss."+string(cause)
		if cause == "" {
			key = "records.unjudged"
		}
		if count > 0 {
			bar := drawn("bars", fmt.Sprintf("M0 0h%dV%dH0z", (chartSide*count+s.Lost-1)/s.Lost, chartSide))
			rows = append(rows, box("li", "", words("span", "", text.Text(key)), words("b", "", text.Number(count)), drawing("", bar)))
		}
	}
	return box("ul", "losses", rows...)
}
