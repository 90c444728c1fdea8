package history

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func win(n, seconds, bbbv, clicks int, flags string) *Entry {
	e := ending(Won, "", n)
	e.ID, e.Category, e.Time, e.BBBV, e.Clicks, e.Flags = fmt.Sprint(n), Ordinary, time.Duration(seconds)*time.Second, bbbv, clicks, flags
	return &e
}

func TestRankings(t *testing.T) {
	lost := win(6, 1, 99, 1, NoFlags)
	lost.Result = Lost
	games := []*Entry{
		win(1, 10, 10, 20, SomeFlags), win(2, 20, 60, 80, NoFlags), win(3, 30, 60, 50, SomeFlags),
		win(4, 0, 1, 1, NoFlags), win(5, 10, 10, 20, ""), lost,
	}
	for ranking, want := range map[Ranking]string{
		{ByTime, false}: "41523", {BySpeed, false}: "2315", {ByEfficiency, false}: "34215",
		{ByTime, true}: "42", {BySpeed, true}: "2", {ByEfficiency, true}: "42",
	} {
		got := ""
		for _, e := range ranking.Of(games) {
			got += e.ID
		}
		if got != want {
			t.Errorf("%v: got %s, want %s", ranking, got, want)
		}
	}
}

func TestTheReplaysOfRankedWinsOutlastAllOthers(t *testing.T) {
	// Each win is quicker and more efficient than the last, so the first five are in no ranking but that of no flags.
	d, wins := newDevice(t), []*Entry{win(0, 99, 50, 99, NoFlags)}
	for n := 1; n < 15; n++ {
		wins = append(wins, win(n, 99-n, 50, 99-n, SomeFlags))
	}
	for _, e := range wins {
		d.Remember(*e, []byte("moves"))
	}
	d.evict(len(wins))
	var gone []string
	for _, e := range wins {
		if d.replay(*e) == "" {
			gone = append(gone, e.ID)
		}
	}
	if !slices.Equal(gone, []string{"1", "2", "3", "4"}) {
		t.Errorf("the replays of %v are gone", gone)
	}
}
