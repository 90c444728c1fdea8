package controller

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"minesweeper/engine/board"
	"minesweeper/internal/advice"
	"minesweeper/internal/explain/figures"
	"minesweeper/internal/locale"
)

// want is "want FACT WORDS...", for a fact that is exactly those words, or
// "want FACT has PART...", for one that has each part. After "!" it must not be, or have none.
func want(ts *testscript.TestScript, not bool, args []string) {
	fact := facts[args[0]]
	if fact == nil {
		ts.Fatalf("there is no fact called %s", args[0])
	}
	got := strings.ReplaceAll(fact(storyOf(ts).front), "\u00a0", " ")
	wrong := (got == strings.Join(args[1:], " ")) == not
	if len(args) > 2 && args[1] == "has" {
		wrong = slices.ContainsFunc(args[2:], func(part string) bool { return strings.Contains(got, part) == not })
	}
	if wrong {
		ts.Fatalf("the %s is: %s", args[0], got)
	}
}

var facts = map[string]func(*tab) string{
	"status":       func(t *tab) string { return t.Scene().Status },
	"mines":        func(t *tab) string { return strconv.Itoa(t.Scene().MinesLeft) },
	"clock":        func(t *tab) string { return locale.Clock(t.Scene().Clock) },
	"clock-hidden": func(t *tab) string { return strconv.FormatBool(t.Scene().ClockHidden) },
	"size":         func(t *tab) string { return t.View().Size.String() },
	// Rows of - covered, F flag, ? question mark, * mine, X exploded, ! wrong flag, and digits.
	"board": func(t *tab) string {
		return pictureOf(t, func(cell board.Cell) string { return "012345678-F?*X!"[t.Scene().Cells.View(cell):][:1] })
	},
	"marks": func(t *tab) string {
		var marks []string
		for _, mark := range t.Scene().Marks {
			marks = append(marks, fmt.Sprintf("%s@%s%s", mark.Role, name(t, mark.At), mark.Label))
			if mark.Framed {
				marks = append(marks, "framed")
			}
		}
		return strings.Join(marks, " ")
	},
	"odds": func(t *tab) string {
		var odds []string
		for cell, percent := range t.Scene().Odds {
			if percent != advice.NoChance {
				odds = append(odds, fmt.Sprintf("%s=%d", name(t, board.Cell(cell)), percent))
			}
		}
		return strings.Join(odds, " ")
	},
	"start": func(t *tab) string { return name(t, t.Scene().Cells.Start()) },
	"pressed": func(t *tab) string {
		var cells []string
		for _, cell := range t.Scene().Pressed {
			cells = append(cells, name(t, cell))
		}
		return strings.Join(cells, " ")
	},

	"mode":     func(t *tab) string { return t.View().Name },
	"level":    func(t *tab) string { return t.View().Level },
	"logic":    func(t *tab) string { return t.View().Kind.Logic.String() },
	"rules":    func(t *tab) string { return figures.RulesTitle(t.env.Text, t.View().Kind) },
	"best":     func(t *tab) string { return t.View().Best },
	"card":     func(t *tab) string { return describe(t.View().Card) },
	"counters": func(t *tab) string { return describe(t.View().Desk) },
	"clicks":   func(t *tab) string { return strings.Trim(fmt.Sprint(t.Scene().Clicks), "{}") },
	"trail":    func(t *tab) string { return strconv.Itoa(len(t.Scene().Trail.Events)) },
	"tools":    func(t *tab) string { return describe(t.View().Tools) },
	"notice":   func(t *tab) string { return t.View().Notice.Text },
	"dialog":   func(t *tab) string { return t.View().Dialog.Name.String() },
	"layers":   func(t *tab) string { return strconv.Itoa(t.View().Layers) },
	"content":  func(t *tab) string { return describe(t.View().Dialog.Content) },
	"theme":    func(t *tab) string { return t.View().Settings.Theme },
	"settings": func(t *tab) string { return describe(t.env.Store.Settings()) },

	"streak":   func(t *tab) string { return strconv.Itoa(t.View().Streak) },
	"overview": recordsOverview,
	"shelf":    recordsShelf,
	"places":   recordsPlaces,

	"said":  func(t *tab) string { return t.said },
	"asked": func(t *tab) string { return strings.Join(t.asked, " ") },
	// Each game, oldest first, as category/result or category/result/verdict.
	"history": func(t *tab) string {
		games, _ := t.env.History.Entries()
		var lines []string
		for _, e := range games {
			lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s/%s/%s", e.Category, e.Result, e.Verdict), "/"))
		}
		return strings.Join(lines, " ")
	},
}

func name(t *tab, cell board.Cell) string {
	column, row := t.View().Size.Locate(cell)
	return fmt.Sprintf("%d,%d", column, row)
}

func pictureOf(t *tab, symbol func(board.Cell) string) string {
	var rows strings.Builder
	for cell := range board.Cell(t.View().Size.Cells()) {
		if cell > 0 && int(cell)%t.View().Size.Width == 0 {
			rows.WriteByte(' ')
		}
		rows.WriteString(symbol(cell))
	}
	return rows.String()
}
