package browsertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/format"
	"minesweeper/engine/solver"
)

// BenchmarkFairAgainstClassic wins Expert games under Fair and Strict, and then makes
// the same clicks on their last layouts under Classic rules.
func BenchmarkFairAgainstClassic(b *testing.B) {
	const games = 10
	tb := newTab(b)
	tb.open("")
	measured := samples{}
	for b.Loop() {
		for range games {
			tb.follow("#level=expert&rules=fair&strict=on")
			first := engine.Expert().At(15, 8)
			tb.timeClicks(first)
			var batches [][]board.Cell
			for eval[string](tb, `document.querySelector(".app").dataset.status`) == "playing" {
				cells, forced := tb.soundMoves()
				batches = append(batches, cells)
				took := tb.timeClicks(cells...)
				measured["fair"] = append(measured["fair"], took...)
				if forced {
					measured.add("spared", took[0])
				}
			}
			tb.waitStatus("won")
			tb.follow("#board=" + format.Board{Layout: tb.savedLayout(), Start: first}.ID())
			tb.timeClicks(first)
			for _, cells := range batches {
				measured["classic"] = append(measured["classic"], tb.timeClicks(cells...)...)
			}
			tb.waitStatus("won")
		}
	}
	for name, times := range measured {
		slices.Sort(times)
		b.ReportMetric(times[len(times)*99/100], name+"-p99-ms")
		b.ReportMetric(times[len(times)-1], name+"-worst-ms")
		b.ReportMetric(float64(len(times)), name+"-clicks")
	}
	measured.report(b)
}

// timeClicks clicks on those of the cells that are still covered, and returns the milliseconds that each took.
func (tb *tab) timeClicks(cells ...board.Cell) []float64 {
	tb.t.Helper()
	list, _ := json.Marshal(cells)
	return eval[[]float64](tb, fmt.Sprintf(`(async () => {
		const took = [];
		for (const cell of %s.map(index => minesweeperHost.grid.cells[index])) {
			if (cell.dataset.state !== "covered") continue;
			await new Promise(done => setTimeout(done));
			const start = performance.now();
			cell.click();
			took.push(performance.now() - start);
		}
		return took;
	})()`, list))
}

// soundMoves is the provably safe cells or, if there are none, a guess for which the mines must move.
func (tb *tab) soundMoves() (cells []board.Cell, forced bool) {
	tb.t.Helper()
	var numbers []int8
	for _, state := range eval[[]string](tb, `Array.from(minesweeperHost.grid.cells, cell => cell.dataset.state)`) {
		number, err := strconv.ParseInt(state, 10, 8)
		if err != nil {
			number = board.Covered
		}
		numbers = append(numbers, int8(number))
	}
	layout := tb.savedLayout()
	position, err := board.NewPosition(layout.Size(), layout.Level().Mines, numbers)
	tb.check("reading the board", err)
	odds, err := solver.Analyse(position, solver.Budget{})
	tb.check("solving", err)
	for cell := range board.Cell(len(numbers)) {
		if numbers[cell] == board.Covered && odds.Chance(cell) == 0 {
			cells = append(cells, cell)
		}
	}
	if len(cells) > 0 {
		return cells, false
	}
	mines := layout.Mines()
	return mines[slices.IndexFunc(mines, func(mine board.Cell) bool { return odds.Chance(mine) < 1 }):][:1], true
}
