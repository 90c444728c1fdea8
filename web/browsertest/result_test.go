package browsertest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const result = ".result"

// winIn wins a fresh game of twoClicks. It needs steeredTime.
func (tb *tab) winIn(took time.Duration) {
	tb.t.Helper()
	tb.waitFor(`!document.querySelector("` + result + `")`)
	tb.stampEvents(time.Second)
	tb.leftClick(1, 1)
	tb.stampEvents(time.Second + took)
	tb.clickAt(left, tb.coveredCell(false))
	tb.wantStatus("won")
}

func (tb *tab) wantNoBestTime() {
	tb.t.Helper()
	if !poll(repaintPatience, func() bool { return !tb.exists(readout("best-time")) }) {
		tb.t.Fatalf("the best time is %s, want none", tb.text(readout("best-time")))
	}
}

func TestLosingAndWinningALinkedBoard(t *testing.T) {
	t.Parallel()
	const layout = `
		* . . . *
		. . . . .
		. . . . .
		. . . . *`
	tb := newTab(t)
	tb.open(boardLink(layout))

	tb.rightClick(5, 1)
	tb.rightClick(2, 1)
	tb.leftClick(2, 2)
	tb.leftClick(1, 1)
	tb.wantStatus("lost")
	tb.wantText(result, "Game over", "Flagged1/3")
	tb.leftClick(3, 3)
	tb.rightClick(4, 3)
	tb.wantBoard(`
		X ! # # F
		# 1 # # #
		# # # # #
		# # # # *`)

	tb.click(action("play-again"))
	tb.wantStatus("ready")
	tb.wantBoard(strings.Repeat("#####\n", 4))
	tb.wantReadout("mines-left", "3")

	tb.deal(layout)
	tb.rightClick(1, 1)
	tb.leftClick(1, 4)
	tb.leftClick(5, 2)
	tb.leftClick(5, 3)
	tb.wantStatus("won")
	tb.wantBoard(`
		F 1 0 1 F
		1 1 0 1 1
		0 0 0 1 1
		0 0 0 1 F`)
	tb.wantReadout("mines-left", "0")
	tb.wantText(result, "You won", "No record")
	if strings.Contains(tb.text(result), "Flagged") {
		t.Error("a win counts the flags")
	}
	tb.wantNoBestTime()

	tb.key("n")
	tb.wantStatus("ready")
	tb.waitFor(`!document.querySelector("` + result + `")`)
}

func TestTheTenBestTimesAreKeptPerKindOfGame(t *testing.T) {
	t.Parallel()
	tb := newTab(t, steeredTime)
	tb.open(twoClicks)
	tb.wantNoBestTime()

	tb.winIn(2001 * time.Millisecond)
	tb.wantText(result, "2.001", "New record")
	tb.wantText(readout("best-time"), "2.001")

	want := []string{"1.500", "2.001"}
	for seconds := 3; seconds <= 11; seconds++ {
		tb.key("n")
		tb.winIn(time.Duration(seconds) * time.Second)
		tb.wantText(result, fmt.Sprintf("%d.000", seconds))
		if strings.Contains(tb.text(result), "New record") {
			t.Errorf("%d s counts as a record", seconds)
		}
		want = append(want, fmt.Sprintf("%d.000", seconds))
	}
	tb.key("n")
	tb.winIn(1500 * time.Millisecond)
	tb.wantText(result, "1.500", "New record")

	tb.reload() // shows the win again, and must not enter it again
	tb.wantText(result, "1.500", "New record")
	tb.wantText(readout("best-time"), "1.500")
	tb.openCurrentRecords()
	got := eval[[]string](tb, `[...document.querySelectorAll("dialog tbody tr")].map(row => row.innerText.match(/\d+\.\d{3}/)[0])`)
	if !slices.Equal(got, want[:10]) {
		t.Errorf("the records are %q, want %q", got, want[:10])
	}
	tb.wantText("dialog tbody tr", strconv.Itoa(eval[int](tb, `new Date(performance.timeOrigin).getFullYear()`)))
	tb.closeDialog()

	for _, other := range []string{"#size=3x3&mines=6", "#size=4x3&mines=7", twoClicks + "&first-click=safe"} {
		tb.follow(other)
		tb.wantNoBestTime()
		tb.follow(twoClicks + "&first-click=opening")
		tb.wantText(readout("best-time"), "1.500")
	}
}

func TestMinesSeenInAnotherTabSetNoRecord(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open(twoClicks)
	tb.leftClick(1, 1)
	safe, mine := tb.coveredCell(false), tb.coveredCell(true)
	tb.key("p")

	spy := tb.sibling()
	spy.open("")
	spy.key("p")
	spy.clickAt(left, mine)
	spy.wantStatus("lost")
	spy.close()

	tb.key("p")
	tb.clickAt(left, safe)
	tb.wantStatus("lost")
	tb.wantNoBestTime()
}
