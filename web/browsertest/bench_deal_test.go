package browsertest

import (
	"fmt"
	"testing"
)

func BenchmarkDealingLargeBoards(b *testing.B) {
	tb := newTab(b)
	tb.open("")
	measured := samples{}
	for b.Loop() {
		for range 5 {
			for _, side := range []int{100, 255} {
				measured.add(fmt.Sprintf("%dx%[1]d-ms", side), tb.timeUntil(
					fmt.Sprintf(`location.hash = "size=%dx%[1]d&mines=%d"`, side, side*side/5),
					fmt.Sprintf(`[aria-colcount="%d"] [tabindex="0"]`, side)))
				tb.leftClick(5, 5)
				tb.waitStatus("playing")
				tb.key("n")
				tb.follow("#level=beginner")
				tb.waitSize(9, 9)
				tb.rest()
			}
		}
	}
	measured.report(b)
}

func BenchmarkTheFirstClickOfANoGuessExpertGame(b *testing.B) {
	tb := newTab(b)
	tb.open("#level=expert")
	measured := samples{}
	for b.Loop() {
		for range 31 {
			for _, grade := range []string{"off", "any", "basic", "patterns", "deep"} {
				tb.follow("#level=expert&no-guess=" + grade)
				tb.rest()
				measured.add(grade+"-ms", tb.timeUntil(`minesweeperHost.grid.cells[224].click()`, "[data-status=playing]"))
				tb.key("n")
			}
		}
	}
	measured.report(b)
}

func BenchmarkDealingWithPlainButtons(b *testing.B) {
	tabs := map[string]*tab{"grid": newTab(b), "ios": newTab(b, asIOS)}
	for _, tb := range tabs {
		tb.open("")
	}
	measured := samples{}
	for b.Loop() {
		for range 9 {
			for name, tb := range tabs {
				measured.add(name+"-100x100-ms", tb.timeUntil(`location.hash = "size=100x100&mines=2000"`, `[aria-colcount="100"] [tabindex="0"]`))
				tb.rest()
				measured.add(name+"-expert-ms", tb.timeUntil(`location.hash = "level=expert"`, `[aria-colcount="30"] [tabindex="0"]`))
				tb.rest()
			}
		}
	}
	measured.report(b)
}
