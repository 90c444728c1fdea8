package records

import (
	"slices"

	"minesweeper/internal/mode"
	"minesweeper/internal/store/history"
)

// browser is the way through the history: the overview, and one shelf at a time.
type browser struct {
	env *mode.Env
	// subject is the ID of the game being looked back on, and current its group, or else that of the table's.
	subject string
	current Group

	// games is the whole history, oldest first.
	games    []*history.Entry
	overview []Tally
	// latest is the subject, if the history has it.
	latest []Row
	// shelf is nil while the overview is shown.
	shelf   *shelf
	ranking history.Ranking
}

func (b *browser) take(games []*history.Entry, ev *mode.Event) {
	b.games, b.overview, b.latest = games, overviewOf(games, b.env.Store), nil
	if at := indexOf(games, b.subject); at >= 0 {
		b.current, b.latest = groupOf(games[at]), []Row{rowOf(b.env, row{games[at], 1})}
	}
	if b.shelf != nil {
		b.open(b.shelf.view.Name(), ev)
	}
}

// open turns to the overview if no group has the name.
func (b *browser) open(name string, ev *mode.Event) {
	b.leave()
	if at := slices.IndexFunc(b.overview, func(t Tally) bool { return t.Name() == name }); at >= 0 {
		b.shelf = newShelf(b.env, b.overview[at], b.games, b.ranking, b.subject, ev)
	}
}

func (b *browser) leave() {
	if b.shelf != nil {
		b.shelf.away, b.shelf = true, nil
	}
}

func (b *browser) press(press mode.Press, ev *mode.Event) bool {
	if press.Control == mode.OpenRecords {
		b.open(press.Argument, ev)
		ev.Request(mode.FocusControl{Control: mode.AllRecords})
		return true
	}
	if b.shelf == nil {
		return false
	}
	switch press.Control {
	case mode.AllRecords:
		b.current = b.shelf.view.Group
		b.leave()
		ev.Request(mode.FocusField{Name: CurrentField})
	case mode.OlderGames:
		b.shelf.turn(1)
	case mode.NewerGames:
		b.shelf.turn(-1)
	case mode.RankBy:
		b.ranking.By = history.Measure(press.Argument)
		b.shelf.rank(b.ranking)
	case mode.RankNoFlags:
		b.ranking.NoFlags = !b.ranking.NoFlags
		b.shelf.rank(b.ranking)
	default:
		return false
	}
	return true
}
