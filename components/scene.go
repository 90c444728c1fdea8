package components

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/play"
)

// scene is what the board shows: the game, a moment of a replay, or a diagram.
type scene interface {
	Size() board.Size
	View(board.Cell) engine.View
	Finished(board.Cell) bool
	Start() board.Cell
	Status() engine.Status
	MinesLeft() int
	Position() *board.Position
	Flags() []board.Cell
	LastMove() board.Cell
}

func (p *page) scene() scene {
	switch {
	case p.study == nil:
		return p.game
	case p.study.diagram != nil:
		return p.study.diagram
	default:
		return p.study.playback.Game()
	}
}

// sceneLevel is the size and mine count of the scene.
func (p *page) sceneLevel() engine.Level {
	if game, ok := p.scene().(*play.Game); ok {
		return game.Kind().Level
	}
	return engine.Level{Size: p.study.diagram.Size(), Mines: p.study.diagram.Position().Mines()}
}

// leaveScene drops all that was about the board as it stood.
func (p *page) leaveScene() {
	p.closeHint()
	p.hideOdds()
	p.endSearch()
	p.endStudy()
}

// showScene paints the scene, on the same buttons if its size allows.
func (p *page) showScene() {
	if !p.mounted() {
		return
	}
	p.releasePointers()
	if p.painter.fits(p.scene()) {
		p.painter.show(p.scene())
		p.decorate()
		p.refresh()
		return
	}
	p.painter.unbind()
	p.refreshThen(p.bindBoard) // in case the size has changed back, and no new board mounts
}

func (p *page) bindBoard() {
	if !p.painter.fits(p.scene()) {
		p.painter.bind(p.scene(), p.text)
		p.unzoom()
		p.decorate()
	}
}

func (p *page) decorate() {
	p.updateReadouts()
	p.showMarks()
	p.painter.showOdds(p.odds.percents)
}

// showMarks draws the marks of whatever the panel is talking about.
func (p *page) showMarks() {
	var marks []hint.Mark
	if step, ok := p.hints.current(); ok {
		marks = step.Marks
	} else if moment, ok := p.study.moment(); ok {
		marks = moment.Marks
	} else if p.study == nil && p.ended != nil {
		for _, mark := range p.ended.verdict.Marks {
			// The mines and wrong flags of a lost board say more than any mark.
			if view := p.game.View(mark.At); view == engine.Covered || view == engine.Question {
				marks = append(marks, mark)
			}
		}
	}
	p.painter.mark(marks, p.text)
}
