package components

import (
	"slices"

	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
)

const gamesPerSheet = 10

// recordsChoice is the state of the Records dialog.
type recordsChoice struct {
	// games is the whole history, oldest first, once loaded.
	games      []*history.Entry
	loaded     bool
	unreadable error

	kinds    []play.Kind
	kind     play.Kind
	category string

	// What there is to show for that kind and category.
	times   []store.Best
	chosen  []*history.Entry
	summary history.Summary
	// sheet counts pages of the list of games, back from the newest.
	sheet int

	erasing bool
	news    *locale.Message
	faults  []locale.Message
}

// listRecords opens on the game being looked back on, if there is one. It shows
// the best times at once, and the rest when it has been read.
func (p *page) listRecords() {
	kind, category := p.game.Kind(), history.Ordinary
	// A loss that was undone stays where it was first entered.
	if r := p.subject(); r != nil && (r != p.ended || !p.game.CountsAsLoss() || !p.game.Assisted()) {
		kind, category = r.entry.Kind, r.entry.Category
	}
	p.dialog.records = recordsChoice{}
	p.chooseRecords(kind, category)
	p.loadGames()
}

func (p *page) subjectID() string {
	if r := p.subject(); r != nil {
		return r.entry.ID
	}
	return ""
}

func (p *page) chooseRecords(kind play.Kind, category string) {
	c := &p.dialog.records
	c.kind, c.category, c.times, c.chosen, c.sheet = kind, category, nil, nil, 0
	for _, e := range c.games {
		if e.Kind == kind && e.Category == category {
			c.chosen = append(c.chosen, e)
		}
	}
	if category == history.Ordinary {
		c.times = p.store.BestTimes(kind)
	}
	c.kinds, c.summary = p.kindsToOffer(), history.Summarize(c.chosen)
	p.refresh()
}

// kindsToOffer is the standard levels, all that have records, and the current ones.
func (p *page) kindsToOffer() []play.Kind {
	c := &p.dialog.records
	var kinds []play.Kind
	offered := map[play.Kind]bool{}
	offer := func(kind play.Kind) {
		if !offered[kind] {
			offered[kind], kinds = true, append(kinds, kind)
		}
	}
	for _, named := range play.StandardLevels() {
		kind := p.settings.Kind.Play().Dealt()
		kind.Level = named.Level
		offer(kind)
	}
	if c.category == history.Ordinary {
		for _, kind := range p.store.KindsWon() {
			offer(kind)
		}
	}
	for _, e := range c.games {
		if e.Category == c.category {
			offer(e.Kind)
		}
	}
	offer(p.game.Kind())
	offer(c.kind)
	return kinds
}

func (p *page) onRecordsInput(e browser.Event) {
	c := &p.dialog.records
	// A menu sends both input and change, and the first may renumber the kinds.
	if e.Get("type").String() != "change" {
		return
	}
	c.news, c.faults = nil, nil
	index := e.Target().Get("selectedIndex").Int()
	if e.Target().Attribute("name") == "kind" {
		p.chooseRecords(c.kinds[min(index, len(c.kinds)-1)], c.category)
		return
	}
	category := history.Categories()[index]
	p.chooseRecords(c.kindWithGames(category), category)
}

// kindWithGames is the chosen kind if a category has games of it, or else that of its latest game.
func (c *recordsChoice) kindWithGames(category string) play.Kind {
	kind := c.kind
	for _, e := range c.games {
		if e.Category == category {
			if kind = e.Kind; kind == c.kind {
				break
			}
		}
	}
	return kind
}

func (c *recordsChoice) lastSheet() int { return max(0, len(c.chosen)-1) / gamesPerSheet }

// turnTo shows the sheet that has a game, if any has.
func (c *recordsChoice) turnTo(id string) {
	if at := indexOfGame(c.chosen, id); at >= 0 {
		c.sheet = (len(c.chosen) - 1 - at) / gamesPerSheet
	}
}

func indexOfGame(games []*history.Entry, id string) int {
	return slices.IndexFunc(games, func(e *history.Entry) bool { return e.ID == id })
}

// listed is the games on the current sheet, newest first.
func (c *recordsChoice) listed() []*history.Entry {
	end := len(c.chosen) - c.sheet*gamesPerSheet
	games := slices.Clone(c.chosen[max(0, end-gamesPerSheet):end])
	slices.Reverse(games)
	return games
}

// actOnRecords does what a control of the dialog names, and tells whether it was one.
func (p *page) actOnRecords(action, argument string) bool {
	c := &p.dialog.records
	stale := len(c.faults)
	switch action {
	case "watch-game":
		p.watchGame(argument)
	case "older-games":
		c.sheet = min(c.sheet+1, c.lastSheet())
	case "newer-games":
		c.sheet = max(c.sheet-1, 0)
	case "export-backup":
		p.exportBackup()
	case "export-csv":
		p.exportCSV()
	case "import-backup":
		if p.history.transfer == nil {
			browser.PickFile(p.importBackup)
		}
	case "ask-erase":
		p.askToErase(p.history.transfer == nil)
	case "keep-records":
		p.askToErase(false)
	case "erase-records":
		p.eraseRecords()
	default:
		return false
	}
	c.news, c.faults = nil, c.faults[stale:]
	p.refresh()
	return true
}

func kindTitle(text *locale.Catalog, kind play.Kind) string {
	title := levelTitle(text, kind.Level)
	if kind.Logic != generator.Luck {
		return text.Text("records.no-guess", "level", title, "grade", text.Text("logic."+kind.Logic.String()))
	}
	if kind.FirstClick == generator.Safe {
		return text.Text("records.classic", "level", title)
	}
	return title
}
