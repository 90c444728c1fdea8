package browsertest

import (
	"strings"
	"testing"
)

// loseOnAProvableMine wastes a right click on the way.
func (tb *tab) loseOnAProvableMine() {
	tb.t.Helper()
	tb.open(boardLink(oneTwoOne))
	tb.leftClick(3, 3)
	tb.rightClick(1, 2)
	tb.rightClick(4, 1)
	tb.leftClick(2, 1)
	tb.find("[data-verdict=provable-mine]")
}

const beforeTheLoss = `
	# # # F #
	1 1 2 1 1
	0 0 0 0 0`

func TestALossIsJudgedExplainedAndRetriedOffline(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open("")
	tb.install()
	tb.server.goOffline()
	tb.loseOnAProvableMine()
	tb.wantText(".result", "3BV1/4", "Efficiency25%", "Flagged1/2")
	if !tb.exists("[data-hint=safe]") {
		t.Error("the cells that were safe are not ticked")
	}
	tb.reload()
	tb.find("[data-verdict=provable-mine]")

	tb.click(action("why"))
	tb.find(readout("hint"))
	tb.wantBoard(beforeTheLoss)
	tb.leftClick(1, 1)
	tb.wantBoard(beforeTheLoss)
	tb.key("Escape")
	tb.waitStatus("lost")

	tb.click(action("retry"))
	tb.waitStatus("playing")
	tb.wantBoard(beforeTheLoss)
	tb.wantText(".tip", "practice")
	for _, column := range []int{1, 3, 5} {
		tb.leftClick(column, 1)
	}
	tb.wantText(".result", "You won", "No record")
	tb.openDialog("details")
	tb.click("dialog " + action("same-board"))
	tb.waitStatus("ready")
	if got := tb.attr("[role=grid] .start", "aria-label"); !strings.Contains(got, "column 3, row 3, the marked start") {
		t.Errorf("the start is marked at %q", got)
	}
}

func TestTheViewerPlaysStepsSeeksAndShowsMistakes(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.loseOnAProvableMine()
	final := tb.board()
	tb.openDialog("details")
	tb.wantText(".statistics", "Left clicks2 (1)", "Right clicks2 (1)", "Chords0 (0)", "Openings1")
	tb.click(action("watch"))
	tb.waitFor(`document.querySelector("[data-mode=replay][data-status=lost] [data-action=replay-play]")?.title === "Play"`)
	tb.wantBoard(final)

	tb.key(",")
	tb.wantBoard(beforeTheLoss)
	tb.click(action("replay-back"))
	tb.wantText("[aria-live]", "Move 1 of 3")
	tb.click(".viewer input")
	tb.key("Home")
	tb.waitStatus("ready")

	tb.click(".moments .mistake")
	tb.wantBoard(beforeTheLoss)
	tb.find("[data-odds]")
	if got := tb.attr("[data-hint=assumed]", "aria-label"); !strings.Contains(got, "column 2, row 1") {
		t.Errorf("the mistake is marked at %q", got)
	}
	tb.click(action("close-viewer"))
	tb.wantBoard(final)
	tb.waitFor(`document.querySelector(".result") && !document.querySelector("[data-odds]")`)
}

func TestAChallengeOpensTheSameBoard(t *testing.T) {
	t.Parallel()
	tb := newTab(t, beforeLoad(`navigator.clipboard.writeText = async text => { window.copied = text; }`))
	tb.loseOnAProvableMine()
	tb.openDialog("details")
	tb.click(action("challenge"))
	tb.wantText(".summary", "Link copied")
	friend := tb.sibling()
	_, link, _ := strings.Cut(eval[string](tb, `copied`), tb.base)
	friend.open(link)
	friend.click("[role=grid] .start")
	friend.wantBoard(strings.Replace(beforeTheLoss, "F", "#", 1))
}

func TestOnlyTheFirstAttemptAtADailyBoardCounts(t *testing.T) {
	t.Parallel()
	const link = "#daily=2024-01-07"
	tb := newTab(t)
	tb.open(link)
	tb.wantText(".tip", "7 Jan 2024", "first attempt counts")
	tb.click("[role=grid] .start")
	tb.waitStatus("playing")
	opening := tb.board()
	tb.reload()
	tb.clickAt(left, tb.coveredCell(true))
	tb.waitStatus("lost")
	attempt := tb.stored()[storagePrefix+"daily:2024-01-07"]
	if !strings.Contains(attempt, `"result":"lost"`) {
		t.Errorf("the attempt is stored as %q", attempt)
	}

	tb.follow(link)
	tb.wantText(".tip", "for practice")
	tb.click("[role=grid] .start")
	tb.wantBoard(opening)
	if again := tb.stored()[storagePrefix+"daily:2024-01-07"]; again != attempt {
		t.Errorf("a second attempt changed it to %q", again)
	}
	tb.follow("#daily=2024-02-30")
	tb.wantText("[role=alert]", "2024-02-30")

	tb.openDialog("daily")
	tb.click(action("play-daily"))
	tb.click(action("open-link"))
	tb.waitStatus("ready")
	tb.wantText(".tip", "first attempt counts")
}

func TestAHintOrAKeyInTheViewerKeepsItsPlace(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.loseOnAProvableMine()
	tb.openDialog("details")
	tb.click(action("watch"))
	tb.waitStatus("lost")
	tb.click(".viewer input")
	tb.key("End")
	tb.key(",")
	tb.wantBoard(beforeTheLoss)
	place := tb.find(".viewer input") + ".value"
	before := eval[string](tb, place)

	tb.click(".viewer " + action("hint"))
	tb.find(readout("hint"))
	tb.key("Escape")
	tb.find(".viewer input")
	tb.nextFrame()
	if after := eval[string](tb, place); after != before || before == "0" {
		t.Errorf("the slider went from %s to %s", before, after)
	}
}

func TestMarksThatAreCloseInTimeCanEachBeClicked(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open("")
	tb.pasteText("Width: 7\nHeight: 1\nMines: 3\nBoard:\n0*0*0*0\nEvents:\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n" +
		"9.000 lc 3 1 (40 8)\n9.000 lr 3 1 (40 8)\n9.010 lc 7 1 (104 8)\n9.010 lr 7 1 (104 8)\n20.000 mv 1 1 (8 8)\n")
	for _, want := range []string{"1", "2", "3", "1"} { // a pause and two guesses
		tb.click(`.moments [data-argument="` + want + `"]`)
		tb.waitFor(`document.querySelector(".viewer select").value === "` + want + `"`)
	}
}

func TestAGameBehindAReplayIsNotReplacedUnasked(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open(boardLink(oneTwoOne))
	tb.leftClick(3, 3)
	game := tb.board()
	tb.pasteText(markupReplay)
	tb.find(".viewer")
	for _, replace := range []func(){func() { tb.key("n") }, func() { tb.click(action("level")) }} {
		replace()
		tb.wantText("dialog[open]", "game in progress")
		tb.escape()
	}
	tb.click(action("close-viewer"))
	tb.click(action("resume"))
	tb.wantBoard(game)
}
