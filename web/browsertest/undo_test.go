package browsertest

import "testing"

func TestAnUndoneLossSetsNoRecordEvenAfterAReload(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open(twoClicks + "&first-click=safe")
	tb.leftClick(2, 2)
	tb.waitStatus("playing")
	before := tb.board()
	tb.clickAt(left, tb.coveredCell(true))
	tb.waitStatus("lost")
	tb.click(action("undo"))
	tb.waitStatus("playing")
	tb.wantBoard(before)
	tb.wantText("main", "assisted")

	tb.reload()
	tb.clickAt(left, tb.coveredCell(true))
	tb.tabTo(action("play-again"))
	tb.key("u")
	tb.wantFocus("[role=gridcell]") // the result took its button with it
	tb.wantBoard(before)

	tb.clickAt(left, tb.coveredCell(false))
	tb.wantText(".result", "Counts as a loss")
	tb.key("u")
	tb.wantStatus("won")
	if tb.exists(readout("best-time")) {
		t.Error("an assisted game set a record")
	}
}
