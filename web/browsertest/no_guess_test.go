package browsertest

import (
	"strings"
	"testing"
)

func TestNoGuessIsChosenBesideTheLevelAndKept(t *testing.T) {
	t.Parallel()
	tb := newTab(t, phone)
	tb.open("")
	tb.click("[data-action=levels]")
	tb.click("dialog [data-action=no-guess]")
	tb.click("[data-action=logic][data-argument=deep]")
	tb.waitFor(`!document.querySelector("dialog[open]")`)
	tb.tap(tb.cell(5, 5))
	tb.waitStatus("playing")
	played := tb.board()
	tb.reload()
	tb.wantBoard(played)
	tb.clickAt(left, tb.coveredCell(true))
	tb.waitStatus("lost")
	tb.openRecords()
	if got := tb.text(".overview [aria-current=true] b"); got != "Beginner, no guessing: Deep" {
		t.Errorf("Records opens on %q", got)
	}
}

func TestAFruitlessSearchSaysSoAndOffersAnotherBoard(t *testing.T) {
	t.Parallel()
	tb := newTab(t)
	tb.open("#size=2x2&mines=1&no-guess=any")
	tb.clickAt(left, tb.cell(1, 1))
	if got := tb.text("[role=alert]"); !strings.Contains(got, "No such no-guess board") {
		t.Errorf("the alert says %q", got)
	}
	tb.wantBoard("# #\n# #")
	tb.click("[data-action=ordinary-board]")
	tb.wantBoard("1 #\n# #")
	tb.waitFor(`document.querySelector("[data-action=no-guess]").textContent.endsWith("Classic")`)
}

func TestALongSearchShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	// The worker reports once and then never answers, however quick the machine.
	tb := newTab(t, beforeLoad(`window.Worker = class {
		postMessage(job) {
			if (typeof job === "string") setTimeout(() => this.onmessage({data: '{"Working":true,"Progress":0.25}'}));
		}
		terminate() { window.terminated = true; }
	}`))
	tb.open("#size=2x2&mines=1&no-guess=any")
	tb.clickAt(left, tb.cell(1, 1))
	tb.waitFor(`document.querySelector(".search progress").value === 0.25`)
	tb.click("[data-action=cancel]")
	tb.waitFor(`window.terminated && !document.querySelector(".search, .pressed")`)
	tb.waitStatus("ready")
}
