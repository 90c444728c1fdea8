package components

import (
	"math"

	"minesweeper/engine/replay"
	"minesweeper/internal/locale"
)

// statistic is a figure of a game. The catalog has its name under "stat.", and
// what it means under that name's ".note".
type statistic struct{ name, value string }

// undefined stands for a rate that would divide by zero.
const undefined = "–"

// figures writes the rates of replay.Stats.
type figures struct{ text *locale.Catalog }

func (f figures) decimal(x float64, defined bool) string {
	if !defined {
		return undefined
	}
	return f.text.Decimal(x, 2)
}

func (f figures) percent(x float64, defined bool) string {
	if !defined {
		return undefined
	}
	return f.text.Text("number.percent", "number", int(math.Round(100*x)))
}

func mainStatistics(text *locale.Catalog, stats replay.Stats) []statistic {
	f, bbbv := figures{text}, text.Number(stats.BBBV)
	if !stats.Won {
		bbbv = text.Text("result.fraction", "part", stats.SolvedBBBV, "whole", stats.BBBV)
	}
	return []statistic{{"bbbv", bbbv}, {"speed", f.decimal(stats.Speed())}, {"efficiency", f.percent(stats.Efficiency())}}
}

func allStatistics(text *locale.Catalog, stats replay.Stats, zini int) []statistic {
	f := figures{text}
	clicks := func(all, effective int) string {
		return text.Text("stat.clicks", "all", all, "effective", effective)
	}
	return append(mainStatistics(text, stats),
		statistic{"left", clicks(stats.Left, stats.LeftEffective)},
		statistic{"right", clicks(stats.Right, stats.RightEffective)},
		statistic{"double", clicks(stats.Double, stats.DoubleEffective)},
		statistic{"openings", text.Number(stats.Openings)},
		statistic{"islands", text.Number(stats.Islands)},
		statistic{"correctness", f.percent(stats.Correctness())},
		statistic{"throughput", f.decimal(stats.Throughput())},
		statistic{"zini", text.Number(zini)},
		statistic{"path", text.Number(int(math.Round(stats.Path)))},
		statistic{"rqp", f.decimal(stats.RQP())},
		statistic{"stnb", f.decimal(stats.STNB())},
	)
}
