package components

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/daily"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

// daysListed is today and the days before it that the dialog offers by name.
const daysListed = 7

func (p *page) playDaily(date string) {
	board, err := daily.Board(date)
	if err != nil {
		p.dialog.badDate = true
		p.refresh()
		return
	}
	p.replaceGame(func() { p.begin(play.OnLayout(board.Layout, board.Start).From(play.Origin{Daily: date})) })
}

func (p *page) onDailySubmit() {
	date := browser.Find("#daily-date").Get("value").String()
	if date > time.Now().Format(time.DateOnly) {
		date = ""
	}
	p.playDaily(date)
}

// noteAttempt reports whether a game is the first attempt at a daily board.
func (p *page) noteAttempt(entry history.Entry) bool {
	return entry.Daily != "" && p.store.NoteAttempt(entry.Daily, store.Attempt{
		Game: entry.ID, Result: entry.Result, Millis: entry.Time.Milliseconds(), Assisted: p.game.Assisted(),
	})
}

func (p *page) dailyTip() string {
	date, _ := time.Parse(time.DateOnly, p.game.Origin().Daily)
	if attempt, tried := p.store.Attempt(p.game.Origin().Daily); tried && attempt.Game != p.saver.ID() {
		return p.text.Text("daily.again", "date", p.text.Date(date))
	}
	return p.text.Text("daily.first", "date", p.text.Date(date))
}

func (p *page) dailyContent() app.UI {
	text, today := p.text, time.Now()
	var days []app.UI
	for back := range daysListed {
		days = append(days, p.dailyChoice(today.AddDate(0, 0, -back), back == 0))
	}
	fault := app.Text("")
	if p.dialog.badDate {
		fault = app.P().Class("fault").Role("alert").Text(text.Text("daily.bad-date"))
	}
	return app.Div().Body(
		app.P().Class("lead").Text(text.Text("daily.lead")),
		app.Div().Class("choices", "explained", "days").Body(days...),
		app.H3().Body(app.Label().For("daily-date").Text(text.Text("daily.other"))),
		app.Form().Class("other-day").NoValidate(true).Body(
			app.Input().Type("date").ID("daily-date").Min("2000-01-01").Max(today.Format(time.DateOnly)),
			app.Button().Type("submit").Class("button").Text(text.Text("custom.start")),
		),
		fault,
	)
}

func (p *page) dailyChoice(day time.Time, today bool) app.UI {
	text, date := p.text, day.Format(time.DateOnly)
	level, logic, _ := daily.Level(date)
	name := text.Date(day)
	if today {
		name = text.Text("daily.today", "date", name)
	}
	state := locale.Say("daily.board", "level", levelDetails(text, level), "grade", text.Text("logic."+logic.String()))
	if attempt, tried := p.store.Attempt(date); tried {
		state = locale.Say("daily."+attempt.Result, "time", attempt.Time())
		if attempt.Assisted && attempt.Result == history.Won {
			state.Key = "daily.assisted"
		}
	}
	return control("play-daily").Class("button").DataSet("argument", date).Aria("pressed", date == p.game.Origin().Daily).Body(
		app.Span().Text(name), app.Small().Text(state.In(text)),
	)
}
