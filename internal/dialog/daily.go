package dialog

import (
	"time"

	"minesweeper/internal/daily"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/store/history"
)

// daysListed is today and the days before it that are offered by name.
const daysListed = 7

// DateField is the name of the field for any other day.
const DateField = "date"

// Daily offers the daily boards up to today.
type Daily struct{ view DailyView }

// DailyView lists the latest days, newest first.
type DailyView struct {
	Days    []Day
	BadDate bool
}

// Day is a daily board, with how its first attempt went or else what it is like.
type Day struct {
	Date, Name, State string
	OnTable           bool
}

// NewDaily is told the date of the board on the table, if it has one.
func NewDaily(env *mode.Env, onTable string) *Daily {
	d, today := &Daily{}, env.Today()
	for back := range daysListed {
		day := today.AddDate(0, 0, -back)
		date := day.Format(time.DateOnly)
		d.view.Days = append(d.view.Days, Day{date, env.Text.Date(day), stateOf(env, date).In(env.Text), date == onTable})
	}
	d.view.Days[0].Name = env.Text.Text("daily.today", "date", d.view.Days[0].Name)
	return d
}

func stateOf(env *mode.Env, date string) locale.Message {
	switch attempt, tried := env.Store.Attempt(date); {
	case !tried:
		level, logic, _ := daily.Level(date)
		return locale.Say("daily.board", "level", figures.LevelDetails(env.Text, level), "grade", env.Text.Text("logic."+logic.String()))
	case attempt.Assisted && attempt.Result == history.Won:
		return locale.Say("daily.assisted", "time", attempt.Time())
	default:
		return locale.Say("daily."+attempt.Result, "time", attempt.Time())
	}
}

// Handle implements mode.Dialog.
func (d *Daily) Handle(action mode.Action, ev *mode.Event) bool {
	switch action := action.(type) {
	case mode.Submit:
		d.choose(action.Form[DateField], ev)
	case mode.Press:
		if action.Control != mode.DailyBoard {
			return false
		}
		d.choose(action.Argument, ev)
	default:
		return false
	}
	return true
}

func (d *Daily) choose(date string, ev *mode.Event) {
	_, _, err := daily.Level(date)
	if d.view.BadDate = err != nil || date > d.view.Days[0].Date; !d.view.BadDate {
		ev.Then(mode.PlayDaily{Date: date})
	}
}

// View implements mode.Dialog.
func (d *Daily) View() any { return d.view }
