package components

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/worker"
	"minesweeper/internal/store"
)

// hints is the hint for the position on the board. Flags do not change a
// position, so a player can flag what a hint shows and then go on with it.
type hints struct {
	// presses counts the steps asked for, even before the worker has answered.
	presses int
	steps   []hint.Step
	job     *worker.Job
	// costsRecord makes the card say what help costs, the first time that it does.
	costsRecord bool
}

// current is the step on show.
func (h *hints) current() (hint.Step, bool) {
	if len(h.steps) == 0 {
		return hint.Step{}, false
	}
	return h.steps[h.number()-1], true
}

func (h *hints) number() int { return min(h.presses, len(h.steps)) }

func (p *page) canHelp() bool {
	return !p.scene().Status().Over() && (p.study != nil || !p.game.Paused()) && p.search == nil
}

// nextHint goes one step further.
func (p *page) nextHint(now time.Duration) {
	if !p.canHelp() {
		return
	}
	if p.study != nil && p.study.playing {
		p.setPlaying(false)
	}
	p.hints.presses++
	switch {
	case p.hints.presses > 1:
		p.showHint()
	case p.study != nil:
		p.askForHint()
	case !p.game.Dealt() || p.game.Start() != board.Nowhere:
		p.hints.steps = []hint.Step{p.firstClickHint()}
		p.showHint()
	default:
		p.assist(now)
		p.askForHint()
	}
}

// firstClickHint gives nothing away, so it does not count as help.
func (p *page) firstClickHint() hint.Step {
	step := hint.Step{Title: p.text.Text("advice.start"), Text: p.text.Text("advice.start-marked"), Open: p.game.Start()}
	if size := p.game.Size(); step.Open == board.Nowhere {
		step.Text, step.Open = p.text.Text("advice.start-anywhere"), size.At((size.Width+1)/2, (size.Height+1)/2)
	}
	step.Spoken, step.Focus = step.Text, step.Open
	step.Marks = []hint.Mark{{At: step.Open, Role: hint.Safe}}
	return step
}

// assist marks the game as assisted before any help is shown.
func (p *page) assist(now time.Duration) {
	if p.study != nil || !p.game.Assist(now) {
		return
	}
	p.saver.Save()
	if !p.settings.KnowsHelp {
		p.hints.costsRecord = true
		p.changeSettings(func(s *store.Settings) { s.KnowsHelp = true })
	}
}

func (p *page) askForHint() {
	job := worker.About(worker.Hint, p.scene().Position())
	job.Flags, job.At = p.scene().Flags(), p.scene().LastMove()
	p.askForSteps(job)
}

func (p *page) askForSteps(job worker.Job) {
	job.Language, p.hints.job = p.text.Code(), &job
	p.worker.Ask(job, func(reply worker.Reply) {
		if reply.Failed {
			p.closeHint()
			p.alert(locale.Say("advice.failed"))
			return
		}
		p.hints.steps = reply.Steps
		p.showHint()
	})
	p.refresh()
}

func (p *page) showHint() {
	step, ok := p.hints.current()
	if !ok {
		return
	}
	p.showMarks()
	if p.hints.costsRecord && p.hints.number() == 1 {
		p.speak(p.text.Text("advice.costs-record") + " " + step.Spoken)
	} else {
		p.speak(step.Spoken)
	}
	// After the card is up, since it can take room from the board's window.
	p.refreshThen(func() {
		if shown, ok := p.hints.current(); ok && p.painter.fits(p.scene()) {
			p.pointAt(shown)
		}
	})
}

// pointAt brings a step into view. The keyboard's cursor goes only to a cell
// that is meant to be opened, so that Enter does just that.
func (p *page) pointAt(step hint.Step) {
	if step.Open != board.Nowhere {
		p.painter.moveCursor(step.Open)
		if p.painter.hasFocus() || !browser.Focused().Within(".app") {
			p.painter.focusCursor()
		}
	}
	p.painter.bringIntoView(step.Focus)
}

// reword asks again for all that the worker has worded, in a new language.
func (p *page) reword() {
	if p.hints.job != nil {
		p.askForSteps(*p.hints.job)
	} else {
		p.closeHint()
	}
	if r := p.subject(); r != nil {
		p.judge(r)
	}
	if p.study != nil && p.study.timeline != nil {
		p.askForReview()
	}
}

func (p *page) openHinted(now time.Duration) {
	step, ok := p.hints.current()
	if !ok || step.Open == board.Nowhere {
		return
	}
	if p.game.View(step.Open) == engine.Flagged {
		p.play(engine.Move{Action: engine.Flag, At: step.Open}, now)
	}
	p.play(engine.Move{Action: engine.Open, At: step.Open}, now)
}

func (p *page) closeHint() {
	if p.hints.presses == 0 {
		return
	}
	if browser.Focused().Within(".hint") {
		p.painter.focusCursor()
	}
	p.hints = hints{}
	p.worker.Drop(worker.Hint)
	p.showMarks()
	p.refresh()
}
