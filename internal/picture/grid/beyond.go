package grid

import "minesweeper/internal/picture/pixel"

// A judge returns how many rows to add above a grid (end 0) or below it.
type judge func(view *pixel.View, g Grid, end int) int

// rowAt returns the row that is some rows beyond an end, if it is in the picture.
func rowAt(view *pixel.View, g Grid, end, more int) (row int, ok bool) {
	row = -more
	if end == 1 {
		row = g.Rows.Count - 1 + more
	}
	top := float64(row)
	return row, g.Rows.Count+more <= MaxSide && g.Rows.at(top+overhang) >= 0 && g.Rows.at(top+1-overhang) <= float64(view.Height)
}

func ruledBeyond(view *pixel.View, g Grid, end int) int {
	if row, ok := rowAt(view, g, end, 1); ok && survey(view, g).ruledRow(row) {
		return 1
	}
	return 0
}

// rowsBeyond takes unruled rows too. Some games draw their covers as one
// sheet, whose rows show nothing but count if it ends where a row does.
func rowsBeyond(view *pixel.View, g Grid, end int) int {
	known := survey(view, g)
	row, ok := rowAt(view, g, end, 1)
	if !ok {
		return 0
	}
	if known.ruledRow(row) {
		return 1
	}
	signs := known.signs(row)
	if known.allRuled && signs*2 < g.Columns.Count {
		return 0
	}
	if signs > 0 {
		return 1
	}
	for more := 1; ok; more++ {
		even, distinct := known.sheet(row)
		if !even || !distinct && more > 2 {
			break
		}
		if distinct && known.endsAt(row+end) {
			return more
		}
		enough := max(3, g.Columns.Count/3)
		if distinct {
			enough = 2
		}
		if row, ok = rowAt(view, g, end, more+1); ok && known.signs(row) >= enough {
			return more + 1
		}
	}
	return 0
}
