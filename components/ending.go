package components

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/platform/worker"
	"minesweeper/internal/store"
	"minesweeper/internal/store/history"
	"minesweeper/internal/store/tape"
)

// recording is a game that is over, or came from a file or the history.
type recording struct {
	entry  history.Entry
	replay *replay.Replay
	tape   []byte
	stats  replay.Stats
	// start is the cell that was marked as safe to begin on, where that is known.
	start board.Cell
	// verdict is empty unless the game was lost and the worker has judged it.
	verdict verdict.Summary
}

// newRecording fills in what the replay says of the entry.
func newRecording(r *replay.Replay, entry history.Entry) *recording {
	stats := r.Stats()
	entry.BBBV, entry.SolvedBBBV, entry.Clicks = stats.BBBV, stats.SolvedBBBV, stats.Clicks()
	switch {
	case stats.Won:
		entry.Result = history.Won
	case stats.Lost:
		entry.Result = history.Lost
	default:
		entry.Result = history.Abandoned
	}
	return &recording{entry: entry, replay: r, tape: tape.Encode(r), stats: stats, start: board.Nowhere}
}

func (r *recording) job(task worker.Task, text *locale.Catalog) worker.Job {
	return worker.Job{Task: task, Tape: r.tape, At: r.start, Language: text.Code()}
}

// recordGame describes the game on the table as it stands.
func (p *page) recordGame() *recording {
	entry := history.Entry{
		ID: p.saver.ID(), Ended: time.Now(), Kind: p.game.Kind(),
		Time: p.game.Elapsed(browser.Now()), Daily: p.game.Origin().Daily,
	}
	r := newRecording(p.game.Replay(), entry)
	r.start = p.game.Facts().Start
	firstAttempt := p.noteAttempt(r.entry)
	switch {
	case p.game.Assisted():
		r.entry.Category = history.Assisted
	case p.game.Origin().Imported:
		r.entry.Category = history.Imported
	case firstAttempt:
		r.entry.Category = history.Daily
	case p.game.Known():
		r.entry.Category = history.Practice
	default:
		r.entry.Category = history.Ordinary
	}
	return r
}

// afterStatusChange keeps the books when a game starts, ends, or is undone back to life.
func (p *page) afterStatusChange() {
	p.ended = nil
	switch status := p.game.Status(); {
	case status.Over():
		p.ended = p.recordGame()
		p.enterBestTime()
		// The first entry stands, so a loss that is undone still counts.
		p.remember(p.ended.entry, p.ended.tape)
		p.judge(p.ended)
	case status == engine.Playing:
		p.noteAttempt(history.Entry{ID: p.saver.ID(), Daily: p.game.Origin().Daily, Result: history.Abandoned})
	}
	p.showMarks()
}

// abandon enters a game that is left after its first move.
func (p *page) abandon() {
	if p.game != nil && p.game.Dealt() && !p.game.Status().Over() && p.game.Begun() {
		left := p.recordGame()
		p.remember(left.entry, left.tape)
	}
}

func (p *page) enterBestTime() {
	if entry := p.ended.entry; entry.Result == history.Won && p.game.Ranked() {
		p.best = p.store.AddBest(entry.Kind, store.Best{
			Millis: entry.Time.Milliseconds(), Date: entry.Ended.Truncate(time.Second), Game: entry.ID,
		})
	}
}

// judge has a loss explained. The verdict reaches the history even if the
// player has moved on by then.
func (p *page) judge(r *recording) {
	if !r.stats.Lost {
		return
	}
	p.worker.Queue(r.job(worker.Verdict, p.text), func(reply worker.Reply) {
		if reply.Failed {
			return // The result stands without it, and Show me why tries again.
		}
		r.verdict = reply.Verdict
		if r.entry.Verdict == "" {
			r.entry.Verdict = r.verdict.Code
			p.remember(r.entry, r.tape)
		}
		if r == p.ended && p.study == nil {
			p.showMarks()
			p.sayMore(r.verdict.Spoken)
		}
		p.refresh()
		p.updateIfIdle()
	})
}
