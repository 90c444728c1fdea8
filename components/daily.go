package components

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/daily/calendar"
	"minesweeper/internal/dialog"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

type dailyView struct {
	Text *locale.Catalog
	dialog.DailyView
}

func (d *dailyView) Render() app.UI {
	text, fault := d.Text, nothing()
	if d.BadDate {
		fault = words("p", "fault", text.Text("daily.bad-date")).Role("alert")
	}
	return box("div", "daily",
		d.today(), sharedChallenge(text, d.Shared),
		box("p", "streak",
			box("span", "", app.Text(text.Text("daily.streak")+" "), words("b", "", text.Number(d.Streak.Days)).DataSet("value", "streak")),
			box("span", "", app.Text(text.Text("daily.longest")+" "), words("b", "", text.Number(d.Streak.Longest))),
		),
		d.month(), d.legend(),
		words("p", "aside", text.Text("daily.lead")),
		box("h3", "", tag("label").Attr("for", "daily-date").Text(text.Text("daily.other"))),
		tag("form").Class("other-day").Attr("novalidate", true).Body(
			void("input").Attr("type", "date").ID("daily-date").Attr("name", dialog.DateField).Attr("min", calendar.First.String()).Attr("max", d.Today.Date.String()),
			tag("button").Attr("type", "submit").Class("button").Text(text.Text("custom.start")),
		),
		fault,
	)
}

func (d *dailyView) today() app.UI {
	play := control(mode.DailyBoard).Class("button", "primary").DataSet("argument", d.Today.Date.String()).Body(
		iconResume.svg(),
		box("span", "", words("b", "", d.Text.Text("daily.today", "date", d.Text.Day(d.Today.Date.Time()))), words("small", "", d.Today.State)),
	)
	share := nothing()
	if d.Today.Mark == calendar.FirstWin {
		share = textButton(mode.Challenge, d.Text.Text("share.title"))
	}
	return box("div", "today", play, share)
}

// month is a plain table, so that the board stays the page's only grid.
func (d *dailyView) month() app.UI {
	text := d.Text
	first, last := d.Cursor.Month()
	var weekdays, weeks []app.UI
	for date := first.Monday(); date < first.Monday()+7; date++ {
		weekdays = append(weekdays, box("th", "", weekday(text, date), words("small", "", calendar.Size(date))).Attr("scope", "col"))
	}
	for monday := first.Monday(); monday <= last; monday += 7 {
		var cells []app.UI
		for date := monday; date < monday+7; date++ {
			content := nothing()
			if date >= first && date <= d.Today.Date && date <= last {
				content = d.day(d.Days[date-first])
			} else if date >= first && date <= last {
				content = app.Text(date.Time().Day())
			}
			cells = append(cells, box("td", "", content))
		}
		weeks = append(weeks, box("tr", "", cells...))
	}
	turn := func(action mode.Control, picture icon, useless bool) app.UI {
		return iconTool(action, picture, text.Text("daily."+action.String())).Class("bare").Aria("disabled", useless)
	}
	return box("div", "",
		box("div", "month-name",
			turn(mode.EarlierMonth, iconLeft, d.FirstMonth),
			words("h3", "", text.Month(first.Time())).ID("month").Aria("live", "polite"),
			turn(mode.LaterMonth, iconRight, d.LatestMonth),
		),
		box("table", "month", box("thead", "", box("tr", "", weekdays...)), box("tbody", "", weeks...)).
			Aria("labelledby", "month").Aria("describedby", "month-keys"),
		unseen(text.Text("daily.keys")).ID("month-keys"),
	)
}

// day always has every attribute, since go-app reuses it for the same place in another month.
func (d *dailyView) day(day calendar.Day) app.UI {
	date, name, tabIndex, current := day.Date.String(), "day", -1, "false"
	if day.Date == d.Cursor {
		name, tabIndex = dialog.CursorField, 0
	}
	if day.Date == d.Today.Date {
		current = "date"
	}
	label := sayDay(d.Text, day)
	return control(mode.DailyBoard).Class(dayClass(day)).DataSet("argument", date).Attr("name", name).TabIndex(tabIndex).
		Aria("current", current).Aria("label", label).Title("%s", label).Body(app.Text(day.Date.Time().Day()), markIcons[day.Mark].svg())
}

func (d *dailyView) legend() app.UI {
	var keys []app.UI
	key := func(day calendar.Day, label string) {
		keys = append(keys, box("span", "", box("span", dayClass(day), markIcons[day.Mark].svg()), app.Text(d.Text.Text(label))))
	}
	for _, mark := range []calendar.Mark{calendar.FirstWin, calendar.LaterWin, calendar.Missed, calendar.Unfinished} {
		key(calendar.Day{Mark: mark}, "daily.mark."+string(mark))
	}
	key(calendar.Day{OnTheDay: true}, "daily.on-the-day")
	return box("p", "month-key", keys...).Aria("hidden", true)
}

var markIcons = map[calendar.Mark]icon{
	calendar.FirstWin: iconTick, calendar.LaterWin: iconRing, calendar.Missed: iconClose, calendar.Unfinished: iconPause,
}

func dayClass(day calendar.Day) string {
	class := "day"
	if day.Mark != calendar.Untried {
		class += " day-" + string(day.Mark)
	}
	if day.OnTheDay {
		class += " on-the-day"
	}
	return class
}

func sayDay(text *locale.Catalog, day calendar.Day) string {
	parts := []string{text.Day(day.Date.Time()), day.State}
	if day.OnTheDay {
		parts = append(parts, text.Text("daily.on-the-day"))
	}
	return strings.Join(parts, " · ")
}

// weekday is short to the eye, and whole to a screen reader.
func weekday(text *locale.Catalog, date calendar.Date) app.UI {
	day := date.Time().Weekday()
	return box("span", "", words("span", "", text.ShortWeekday(day)).Aria("hidden", true), unseen(text.Weekday(day)))
}
