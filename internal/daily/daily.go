// Package daily deals the board of a calendar date: the same for everyone, with
// no server, and cleared by logic alone from its start.
//
// A board that has been published must never change. So this package shares no
// randomness and no solving with the rest of the game: layouts are drawn from a
// sequence of its own, and the first that passes a fixed test is the day's.
package daily

import (
	"errors"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/format"
	"minesweeper/engine/generator"
)

const firstYear = 2000

var errDate = errors.New("not a date from 2000 on, written like 2027-01-31")

// A recipe is what a day of the week is dealt.
type recipe struct {
	width, height, mines int
	logic                generator.Logic
}

var week = [...]recipe{
	time.Monday:    {9, 9, 10, generator.Basic},
	time.Tuesday:   {12, 12, 22, generator.Basic},
	time.Wednesday: {12, 12, 24, generator.Patterns},
	time.Thursday:  {16, 16, 44, generator.Patterns},
	time.Friday:    {20, 16, 58, generator.Patterns},
	time.Saturday:  {24, 16, 74, generator.Deep},
	time.Sunday:    {30, 16, 99, generator.Deep},
}

func (r recipe) level() engine.Level {
	return engine.Level{Size: board.Size{Width: r.width, Height: r.height}, Mines: r.mines}
}

// Level returns the size and the grade of a date's board, without dealing it.
func Level(date string) (engine.Level, generator.Logic, error) {
	day, err := parse(date)
	if err != nil {
		return engine.Level{}, generator.Luck, err
	}
	return week[day.Weekday()].level(), week[day.Weekday()].logic, nil
}

// Board deals the board of a date such as "2027-01-31".
func Board(date string) (format.Board, error) {
	day, err := parse(date)
	if err != nil {
		return format.Board{Start: board.Nowhere}, err
	}
	level, logic := week[day.Weekday()].level(), week[day.Weekday()].logic
	random := sequence(day.Year()*10000 + int(day.Month())*100 + day.Day())
	for s := newSweeper(level.Size); ; {
		start, mines := random.deal(level)
		if s.grade(start, mines, logic) != logic {
			continue
		}
		// A board that takes fewer clicks than it has mines is over too soon.
		if layout, err := engine.NewLayout(level.Size, mines); err != nil || layout.BBBV() >= level.Mines {
			return format.Board{Layout: layout, Start: start}, err
		}
	}
}

func parse(date string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil || day.Year() < firstYear {
		return time.Time{}, errDate
	}
	return day, nil
}
