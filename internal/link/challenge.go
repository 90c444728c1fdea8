package link

import (
	"strconv"
	"time"

	"minesweeper/internal/daily"
	"minesweeper/internal/locale"
)

// longestTime is the slowest time to beat.
const longestTime = 24 * time.Hour

// Challenge is the fragment for a Board or a Daily, with ToBeat if Parse would take it.
func (l Link) Challenge() string {
	fragment := "daily=" + l.Daily
	if l.Board != nil {
		fragment = "board=" + l.Board.ID()
	}
	if millis := l.ToBeat.Milliseconds(); l.possible(millis) {
		fragment += "&time=" + strconv.FormatInt(millis, 10)
	}
	return fragment
}

// possible refuses a time that leaves less than a millisecond between the clicks of the board's 3BV.
func (l Link) possible(millis int64) bool {
	level, _, _ := daily.Level(l.Daily)
	bbbv := level.Mines // A daily board has at least so much.
	if l.Board != nil {
		bbbv = l.Board.Layout.BBBV()
	}
	return millis >= int64(max(bbbv-1, 1)) && millis <= longestTime.Milliseconds()
}

func (l Link) withTime(text string) (Link, error) {
	if l.Board == nil && l.Daily == "" {
		return Link{}, locale.Say("link.lone-time")
	}
	millis, err := strconv.ParseInt(text, 10, 64)
	if err != nil || !l.possible(millis) {
		return Link{}, locale.Say("link.bad-time", "text", excerpt(text))
	}
	l.ToBeat = time.Duration(millis) * time.Millisecond
	return l, nil
}
