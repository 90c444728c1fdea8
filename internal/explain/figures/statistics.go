// Package figures words the facts of a game for the page and the terminal
// alike: its statistics, its level, and what a cell shows.
package figures

import (
	"math"

	"minesweeper/engine/replay"
	"minesweeper/internal/locale"
)

// Statistic is a figure of a game. The catalog has its Name under "stat.", and
// what it means under that name's ".note".
type Statistic struct{ Name, Value string }

// Undefined stands for a rate that would divide by zero.
const Undefined = "–"

// rates writes the rates of replay.Stats.
type rates struct{ text *locale.Catalog }

func (r rates) decimal(x float64, defined bool) string {
	if !defined {
		return Undefined
	}
	return r.text.Decimal(x, 2)
}

func (r rates) percent(x float64, defined bool) string {
	if !defined {
		return Undefined
	}
	return Percent(r.text, x)
}

// Percent writes a share, where 1 is the whole.
func Percent(text *locale.Catalog, share float64) string {
	return text.Text("number.percent", "number", int(math.Round(100*share)))
}

// Main is 3BV, 3BV/s and efficiency.
func Main(text *locale.Catalog, stats replay.Stats) []Statistic {
	r, bbbv := rates{text}, text.Number(stats.BBBV)
	if !stats.Won {
		bbbv = text.Text("result.fraction", "part", stats.SolvedBBBV, "whole", stats.BBBV)
	}
	return []Statistic{{"bbbv", bbbv}, {"speed", r.decimal(stats.Speed())}, {"efficiency", r.percent(stats.Efficiency())}}
}

// All is Main and the rest.
func All(text *locale.Catalog, stats replay.Stats, zini int) []Statistic {
	r := rates{text}
	clicks := func(all, effective int) string {
		return text.Text("stat.clicks", "all", all, "effective", effective)
	}
	return append(Main(text, stats),
		Statistic{"left", clicks(stats.Left, stats.LeftEffective)},
		Statistic{"right", clicks(stats.Right, stats.RightEffective)},
		Statistic{"double", clicks(stats.Double, stats.DoubleEffective)},
		Statistic{"openings", text.Number(stats.Openings)},
		Statistic{"islands", text.Number(stats.Islands)},
		Statistic{"correctness", r.percent(stats.Correctness())},
		Statistic{"throughput", r.decimal(stats.Throughput())},
		Statistic{"zini", text.Number(zini)},
		Statistic{"path", text.Number(int(math.Round(stats.Path)))},
		Statistic{"rqp", r.decimal(stats.RQP())},
		Statistic{"stnb", r.decimal(stats.STNB())},
	)
}
