package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode/table"
)

// weekPart is the week and what comes next, on the result of a daily board.
func weekPart(text *locale.Catalog, week table.Week) app.UI {
	if week.Days == nil {
		return nothing()
	}
	var days []app.UI
	for _, day := range week.Days {
		days = append(days, box("li", dayClass(day),
			words("span", "", text.ShortWeekday(day.Date.Time().Weekday())).Aria("hidden", true), markIcons[day.Mark].svg(), unseen(sayDay(text, day)),
		))
	}
	return box("div", "week", box("ol", "", days...), words("p", "remark", week.Next))
}

// duelPart is a friend's time, and who won.
func duelPart(text *locale.Catalog, duel table.Duel) app.UI {
	if duel.ToBeat == "" {
		return nothing()
	}
	return box("p", "duel",
		words("strong", "", duel.Outcome), app.Text(" "),
		box("span", "", app.Text(text.Text("duel.to-beat")+" "), words("b", "", duel.ToBeat).DataSet("value", "to-beat")),
	)
}

func duelCard(text *locale.Catalog, duel table.Duel) app.UI {
	return box("div", "card", box("div", "", duelPart(text, duel), words("p", "remark", duel.Tip)))
}
