package components

import (
	"slices"
	"strconv"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
)

// smallestRipple is the fewest cells whose opening is worth a wave.
const smallestRipple = 9

// painter keeps the board's buttons in step with a game, touching only those
// whose look has changed. It knows what the player sees, and never a mine.
type painter struct {
	grid *browser.Grid
	// game is nil while a board of another size is being rendered.
	game    scene
	size    board.Size
	shown   []browser.Look
	pressed []board.Cell
	start   board.Cell
	cursor  board.Cell
	fade    bool
	// marked and odds say what may be left to clear.
	marked, odds bool
	// hadFocus says that the keyboard was on the buttons that are being replaced.
	hadFocus bool
}

func (p *painter) fits(game scene) bool { return p.game != nil && p.size == game.Size() }

func (p *painter) unbind() { p.game, p.hadFocus = nil, p.hasFocus() }

// bind takes over the buttons that go-app has rendered for a game.
func (p *painter) bind(game scene, text *locale.Catalog) {
	// Two quick changes of size can cancel out, and leave the buttons as they were.
	if p.size != game.Size() {
		p.size, p.cursor = game.Size(), 0
		browser.Root().SetStyle("--columns", strconv.Itoa(p.size.Width))
		browser.Root().SetStyle("--rows", strconv.Itoa(p.size.Height))
		p.grid = browser.BindGrid()
		p.shown = slices.Repeat([]browser.Look{browser.Look(engine.Covered)}, p.size.Cells())
		p.label(text)
	}
	p.show(game)
	if p.hadFocus {
		p.focusCursor()
	}
}

func (p *painter) label(text *locale.Catalog) {
	p.grid.Label(text.Text("cell.label"), text.Text("cell.odds"), text.Text("mark.start"), func(view engine.View) string { return describeView(text, view) })
}

// relabel words the cells again, in another language.
func (p *painter) relabel(text *locale.Catalog) {
	if p.grid != nil {
		p.label(text)
	}
}

func describeView(text *locale.Catalog, view engine.View) string {
	if view.IsOpen() && view != 0 {
		return view.String()
	}
	return text.Text("cell." + view.String())
}

// show paints a whole game.
func (p *painter) show(game scene) {
	p.game, p.pressed, p.start = game, nil, game.Start()
	for cell := range board.Cell(len(p.shown)) {
		p.touch(cell)
	}
	p.grid.Flush()
	if p.start != board.Nowhere {
		p.moveCursor(p.start)
		p.grid.Reveal(p.start)
	}
}

func (p *painter) setFade(fade bool) {
	if p.fade != fade {
		p.fade = fade
		if p.game != nil {
			p.show(p.game)
		}
	}
}

// paint shows one move.
func (p *painter) paint(effects play.Effects) {
	if start := p.start; start != p.game.Start() {
		p.start = p.game.Start()
		p.touch(max(start, p.start))
	}
	for _, cell := range effects.Changed {
		p.touch(cell)
	}
	if p.fade {
		p.touchNumbersAround(effects.Changed)
	}
	p.grid.Flush()
	if effects.Opened >= smallestRipple {
		p.grid.Ripple(effects.Move.At, p.distance(effects.Move.At, effects.Changed[effects.Opened-1]))
	}
}

// touchNumbersAround finds the numbers that a move may have finished.
func (p *painter) touchNumbersAround(changed engine.Changes) {
	for _, cell := range changed {
		for neighbour := range p.size.Neighbours(cell) {
			if view := p.game.View(neighbour); view.IsOpen() && view != 0 {
				p.touch(neighbour)
			}
		}
	}
}

func (p *painter) distance(a, b board.Cell) int {
	aColumn, aRow := p.size.Locate(a)
	bColumn, bRow := p.size.Locate(b)
	return max(aColumn-bColumn, bColumn-aColumn, aRow-bRow, bRow-aRow)
}

// mark shows a hint's marks, in place of any others.
func (p *painter) mark(marks []hint.Mark, text *locale.Catalog) {
	if p.game == nil || len(marks) == 0 && !p.marked {
		return
	}
	p.marked = len(marks) > 0
	drawn := make([]browser.Mark, len(marks))
	for i, mark := range marks {
		role := string(mark.Role)
		drawn[i] = browser.Mark{Cell: mark.At, Role: role, Letter: mark.Label, Words: text.Text("mark." + role)}
	}
	p.grid.SetMarks(drawn)
}

func (p *painter) showOdds(percents []byte) {
	if p.game != nil && (percents != nil || p.odds) {
		p.odds = percents != nil
		p.grid.SetOdds(percents)
	}
}

func (p *painter) bringIntoView(cell board.Cell) {
	if p.game != nil && cell != board.Nowhere {
		p.grid.Reveal(cell)
	}
}

// press makes these cells look pressed, and no others.
func (p *painter) press(cells []board.Cell) {
	if p.game == nil || slices.Equal(cells, p.pressed) {
		return
	}
	affected := slices.Concat(p.pressed, cells)
	p.pressed = cells
	for _, cell := range affected {
		p.touch(cell)
	}
	p.grid.Flush()
}

func (p *painter) touch(cell board.Cell) {
	if look := p.lookOf(cell); look != p.shown[cell] {
		p.shown[cell] = look
		p.grid.Set(cell, look)
	}
}

func (p *painter) lookOf(cell board.Cell) browser.Look {
	view := p.game.View(cell)
	look := browser.Look(view)
	if p.fade && p.game.Finished(cell) {
		look |= browser.Finished
	}
	if (view == engine.Covered || view == engine.Question) && slices.Contains(p.pressed, cell) {
		look |= browser.Pressed
	}
	if cell == p.start {
		look |= browser.Start
	}
	return look
}

// locate finds the cell that an event is aimed at.
func (p *painter) locate(e browser.Event) (cell board.Cell, onFrame bool) {
	cell, onFrame = p.grid.Locate(e.Target())
	if p.game == nil {
		cell = board.Nowhere
	}
	return cell, onFrame
}

func (p *painter) moveCursor(cell board.Cell) {
	if cell != p.cursor {
		p.cursor = cell
		p.grid.SetCursor(cell)
	}
}

// goTo moves the keyboard to a cell, and keeps it in view.
func (p *painter) goTo(cell board.Cell) {
	p.moveCursor(cell)
	p.grid.FocusCursor()
	p.grid.Reveal(cell)
}

func (p *painter) focusCursor() { p.grid.FocusCursor() }

func (p *painter) hasFocus() bool { return browser.Focused().Within("[role=grid]") }
