package aid

import (
	"minesweeper/internal/job"
	"minesweeper/internal/mode"
	"minesweeper/internal/recording"
)

// Measure has a game's Measures filled in, unless that has been asked for already.
func Measure(env *mode.Env, r *recording.Recording, ev *mode.Event) {
	if r.Measures != nil {
		return
	}
	r.Measures = &job.Measures{}
	ev.Request(mode.Work{Job: r.Job(job.Measure, env.Text), Answered: func(reply job.Reply, _ *mode.Event) {
		r.Measures = &reply.Measures // If it failed they stay empty, and show as dashes.
	}})
}
