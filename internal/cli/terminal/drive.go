package terminal

import (
	"math/rand/v2"
	"time"

	"minesweeper/internal/job"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/table"
	"minesweeper/internal/store"
)

// driver runs the page's own table. Nothing is stored, and jobs are done on the spot.
type driver struct {
	*table.Table
	env *mode.Env
	// jobs wait until the board has been printed.
	jobs []mode.Work
}

func newDriver(console Console) *driver {
	env := &mode.Env{
		Text: console.Text, Settings: store.DefaultSettings(), Store: store.NewStore(store.Memory{}, func(store.Trouble) {}),
		Device: device{}, Random: console.Random, Clock: console.Now, Today: time.Now,
	}
	env.Settings.Welcomed = true  // There is no guided game.
	env.Settings.KnowsHelp = true // There are no records for help to cost.
	// The saver has randomness of its own, so that a seed decides only the boards.
	saver := store.NewSaver(env.Store, store.Memory{}, store.Page{ID: "terminal"}, rand.New(rand.NewPCG(0, 0)), env.Today)
	return &driver{Table: table.New(env, saver, table.Options{}), env: env}
}

// do hands the table an action. What a player has typed needs no confirming.
func (d *driver) do(action mode.Action) mode.Effects {
	ev := &mode.Event{Now: d.env.Clock()}
	ev.Run(action, func(action mode.Action, ev *mode.Event) {
		switch action := action.(type) {
		case mode.Later:
			action(ev)
		case mode.Confirm:
			action.Confirmed(ev)
		default:
			d.Handle(action, ev)
		}
	})
	for _, request := range ev.Requests {
		if work, ok := request.(mode.Work); ok {
			d.jobs = append(d.jobs, work)
		}
	}
	return ev.Effects
}

// work does the jobs that are waiting, and reports whether their answers made a move.
func (d *driver) work(progress func(done float64) bool) (moved bool) {
	jobs := d.jobs
	d.jobs = nil
	for _, work := range jobs {
		reply := work.Job.Do(job.Tools{Random: d.env.Random, Progress: progress})
		effects := d.do(mode.Later(func(ev *mode.Event) { work.Answered(reply, ev) }))
		moved = moved || len(effects.Moves) > 0
	}
	return moved
}

// device is a terminal as a mode.Device. The table asks it nothing else.
type device struct{ mode.Device }

func (device) Room() (_, _ float64) { return 0, 0 }
func (device) TouchFirst() bool     { return false }
func (device) Hidden() bool         { return false }
