// Package aid is the help that any mode can offer on the position that it
// shows: a hint, the odds, and the verdict on a loss. It is no mode itself.
package aid

import (
	"minesweeper/engine/board"
	"minesweeper/internal/job"
	"minesweeper/internal/mode"
	"minesweeper/internal/recording"
)

// Board is what help is about.
type Board interface {
	Position() *board.Position
	Flags() []board.Cell
	// LastMove is board.Nowhere if there was none.
	LastMove() board.Cell
}

// WeighLuck has a win's guesses counted, and then calls weighed.
func WeighLuck(env *mode.Env, r *recording.Recording, ev *mode.Event, weighed mode.Later) {
	ev.Ask(r.Job(job.Luck, env.Text), func(reply job.Reply, ev *mode.Event) {
		r.Luck = reply.Luck
		weighed(ev)
	})
}

// Judge has a loss explained, and then calls judged. The verdict reaches the
// history even if the player has moved on by then.
func Judge(env *mode.Env, r *recording.Recording, ev *mode.Event, judged mode.Later) {
	if !r.Stats.Lost {
		return
	}
	ev.Request(mode.Work{Job: r.Job(job.Verdict, env.Text), Answered: func(reply job.Reply, ev *mode.Event) {
		if reply.Failed {
			return // The result stands without it, and Show me why tries again.
		}
		r.Verdict = reply.Verdict
		if r.Entry.Verdict == "" {
			r.Entry.Verdict = r.Verdict.Code
			env.Remember(r.Entry, r.Tape, ev)
		}
		if judged != nil {
			judged(ev)
		}
	}})
}
