package components

import (
	"errors"
	"time"

	"minesweeper/internal/daily"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/worker"
	"minesweeper/internal/play"
	"minesweeper/internal/store/history"
	"minesweeper/internal/store/tape"
)

// study is a replay or a diagram on the board. The game waits beneath it, paused.
type study struct {
	diagram *play.Diagram

	recording *recording
	playback  *play.Playback
	playing   bool
	speed     int // an index into speeds
	lastFrame time.Duration
	// timeline is nil until the worker has reviewed the game.
	timeline *verdict.Timeline
	// chosen is an index into the timeline's moments, plus one.
	chosen int
	// forWhy says that the study is there only to explain a loss, and ends with that.
	forWhy bool
}

func (s *study) moment() (verdict.Moment, bool) {
	if s == nil || s.chosen == 0 {
		return verdict.Moment{}, false
	}
	return s.timeline.Moments[s.chosen-1], true
}

func (p *page) beginStudy(s *study) {
	p.closeDialog()
	p.pauseGame(pausedByBrowser, browser.Now())
	p.leaveScene()
	p.study, p.notice = s, nil
	p.showScene()
}

func (p *page) endStudy() {
	if p.study != nil {
		p.study = nil
		p.frames.Stop()
		p.worker.Drop(worker.Review)
	}
}

func (p *page) closeStudy() {
	if p.study != nil && p.study.diagram != nil {
		p.notice = nil // It would seem to be about the game.
	}
	p.leaveScene()
	p.showScene()
	p.refreshThen(func() {
		if p.game.Paused() {
			browser.Find(".veil button").Focus()
		} else {
			p.painter.focusCursor()
		}
	})
}

func (p *page) watchStored(entry history.Entry, stored []byte) {
	r, err := tape.Decode(stored)
	if err != nil {
		p.closeDialog()
		key := "viewer.spoiled"
		if errors.Is(err, tape.ErrNewer) {
			key = "storage.newer"
		}
		p.alert(locale.Say(key))
		return
	}
	kept := newRecording(r, entry)
	if day, err := daily.Board(entry.Daily); err == nil {
		kept.start = day.Start
	}
	p.judge(kept)
	p.watch(kept)
}

func (p *page) watch(r *recording) {
	p.beginStudy(&study{recording: r, playback: play.NewPlayback(r.replay)})
	p.askForReview()
	p.setPlaying(true)
	p.say(locale.Say("viewer.opened", "level", levelDetails(p.text, r.stats.Level)))
	p.refreshThen(func() { browser.Find("[data-action=replay-play]").Focus() })
}

func (p *page) askForReview() {
	s := p.study
	p.worker.Ask(s.recording.job(worker.Review, p.text), func(reply worker.Reply) {
		if reply.Failed {
			reply.Timeline.Survival = p.text.Text("advice.failed")
			s.chosen = 0
		}
		s.timeline = &reply.Timeline
		p.refresh()
	})
}

// showWhy explains a loss on the board as it stood before the fatal move.
func (p *page) showWhy(r *recording) {
	if p.study == nil {
		p.beginStudy(&study{recording: r, playback: play.NewPlayback(r.replay), forWhy: true})
	}
	p.closeDialog()
	p.seek(func(at *play.Playback) { at.SeekBefore(at.Turns() - 1) })
	p.hints.presses = 1
	p.askForSteps(r.job(worker.Hint, p.text))
	p.refreshThen(func() { browser.Find(".hint .card-tools button").Focus() })
}
