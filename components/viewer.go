package components

import (
	"slices"
	"strconv"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/play"
)

const (
	playbackFrame = 15 * time.Millisecond
	// timelineSteps is how many places the timeline's slider has.
	timelineSteps = 200
	// marksApart is about how many of its marks fit side by side.
	marksApart = 80
)

var speeds = []float64{1, 2, 4, 8, 0.25, 0.5}

// actOnReplay reports whether an action was the viewer's.
func (p *page) actOnReplay(action, argument string) bool {
	s := p.study
	if s == nil || s.playback == nil || s.forWhy {
		return false
	}
	switch action {
	case "replay-play", "toggle-pause":
		if !s.playing && s.playback.AtEnd() {
			p.seek(func(at *play.Playback) { at.SeekTurn(0) })
		}
		p.setPlaying(!s.playing)
	case "replay-back":
		p.stepReplay(-1)
	case "replay-forward":
		p.stepReplay(1)
	case "replay-speed":
		s.speed = (s.speed + 1) % len(speeds)
		p.refresh()
	case "moment":
		clicked, _ := strconv.Atoi(argument)
		p.chooseMoment(s.nextUnder(clicked))
	default:
		return false
	}
	return true
}

// nextUnder gives each click on marks that cover one another the next of them.
func (s *study) nextUnder(clicked int) int {
	timeOf := func(number int) time.Duration { return s.playback.TurnTime(s.timeline.Moments[number-1].Turn) }
	var heap []int
	for number := 1; number <= len(s.timeline.Moments); number++ {
		if (timeOf(number) - timeOf(clicked)).Abs() <= s.playback.Length()/marksApart {
			heap = append(heap, number)
		}
	}
	return heap[(slices.Index(heap, s.chosen)+1)%len(heap)]
}

func (p *page) onViewerInput(e browser.Event) {
	if p.study == nil || !e.Target().Within(".viewer") {
		return
	}
	value, _ := strconv.Atoi(e.Target().Get("value").String())
	if e.Target().Within("select") {
		p.chooseMoment(value)
		return
	}
	p.seek(func(at *play.Playback) {
		if at.SeekTime(at.Length() * time.Duration(value) / timelineSteps); value == 0 {
			at.SeekTurn(0)
		}
	})
}

func (p *page) stepReplay(turns int) {
	p.seek(func(at *play.Playback) { at.SeekTurn(at.Turn() + turns) })
	at := p.study.playback
	if at.Turn() == 0 {
		p.say(locale.Say("viewer.at-start"))
		return
	}
	cell := at.TurnMove(at.Turn() - 1).At
	column, row := at.Game().Size().Locate(cell)
	p.painter.bringIntoView(cell)
	p.say(locale.Say("viewer.turn", "turn", at.Turn(), "turns", at.Turns(), "cell",
		locale.Say("cell.label", "state", describeView(p.text, at.Game().View(cell)), "column", column, "row", row)))
}

func (p *page) chooseMoment(chosen int) {
	s := p.study
	if chosen == 0 {
		p.seek(func(*play.Playback) {})
		return
	}
	moment := s.timeline.Moments[chosen-1]
	p.seek(func(at *play.Playback) { at.SeekBefore(moment.Turn) })
	s.chosen, p.odds.on = chosen, true
	p.updateOdds(0)
	p.showMarks()
	p.painter.bringIntoView(s.playback.TurnMove(moment.Turn).At)
	p.speak(moment.Spoken)
}

func (p *page) setPlaying(playing bool) {
	s := p.study
	s.playing, s.lastFrame = playing, browser.Now()
	if playing {
		p.dropCommentary()
		p.frames.Set(playbackFrame)
	} else {
		p.frames.Stop()
	}
	p.refresh()
}

// dropCommentary takes away what was said of one place in the replay.
func (p *page) dropCommentary() {
	if p.study.chosen != 0 {
		p.study.chosen = 0
		p.hideOdds()
	}
	p.closeHint()
	p.showMarks()
}

// seek stops the playback, and moves it.
func (p *page) seek(move func(*play.Playback)) {
	p.setPlaying(false)
	p.dropCommentary()
	p.movePlayback(move)
}

func (p *page) playFrame() {
	s, now := p.study, browser.Now()
	// A hidden tab's timers are slowed, and must not make the replay leap.
	passed := time.Duration(float64(min(now-s.lastFrame, time.Second/4)) * speeds[s.speed])
	s.lastFrame = now
	p.movePlayback(func(at *play.Playback) { at.SeekTime(at.Time() + passed) })
	if s.playback.AtEnd() || p.dialog.name != noDialog || browser.Hidden() {
		p.setPlaying(false)
	} else {
		p.frames.Set(playbackFrame)
	}
}

func (p *page) movePlayback(move func(*play.Playback)) {
	at := p.study.playback
	game, turn := at.Game(), at.Turn()
	move(at)
	if !p.painter.fits(at.Game()) {
		return
	}
	if at.Game() != game || at.Turn() != turn {
		p.painter.show(at.Game())
		p.updateOdds(0)
	}
	p.updateReadouts()
}

// showPlayback moves the recorded pointer and the timeline's slider.
func (p *page) showPlayback() {
	at := p.study.playback
	x, y, preview := at.Pointer()
	pointer := browser.Find(".pointer")
	pointer.SetStyle("--column", strconv.FormatFloat(x, 'f', 3, 64))
	pointer.SetStyle("--row", strconv.FormatFloat(y, 'f', 3, 64))
	var pressed []board.Cell
	size := at.Game().Size()
	if cell := size.At(int(x+1), int(y+1)); cell != board.Nowhere && preview != replay.NoCell && at.Game().Status() != engine.Lost {
		if pressed = []board.Cell{cell}; preview == replay.Block {
			pressed = slices.AppendSeq(pressed, size.Neighbours(cell))
		}
	}
	p.painter.press(pressed)
	if slider := browser.Find(".viewer input"); slider.Exists() {
		slider.Set("value", int64((at.Time()*timelineSteps+at.Length()/2)/max(at.Length(), 1)))
		slider.SetAttribute("aria-valuetext", locale.Clock(at.Time()))
	}
}
