package worker

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"

	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/engine/solver"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/explain/verdict"
	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
	"minesweeper/internal/store/tape"
)

// Serve answers the page's jobs for ever.
func Serve() {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	browser.Answer(func(message string, send func(string)) { answer(message, random, send) })
	select {}
}

func answer(message string, random *rand.Rand, send func(string)) {
	var job Job
	err := json.Unmarshal([]byte(message), &job)
	var reply Reply
	if err == nil {
		reply, err = job.do(random, func(done float64) { send(encode(Reply{Working: true, Progress: done})) })
	}
	reply.Failed = err != nil
	send(encode(reply))
}

func encode(message any) string {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // Jobs and replies are plain data.
	}
	return string(text)
}

func (j *Job) do(random *rand.Rand, report func(done float64)) (Reply, error) {
	if j.Task == Deal {
		return j.deal(random, report)
	}
	if j.Tape != nil {
		return j.lookBack()
	}
	position, err := j.position()
	if err != nil {
		return Reply{}, err
	}
	if j.Task == Odds {
		// An impossible position gets the hint that says where it fails.
		reply, err := odds(position)
		if _, impossible := errors.AsType[*solver.ImpossibleError](err); !impossible {
			return reply, err
		}
	}
	question := hint.Question{Position: position, Flags: j.Flags, Near: j.At}
	return Reply{Steps: hint.Steps(question, locale.Match(j.Language))}, nil
}

func (j *Job) lookBack() (Reply, error) {
	game, err := tape.Decode(j.Tape)
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	switch text := locale.Match(j.Language); j.Task {
	case Verdict:
		reply.Verdict, _ = verdict.Loss(game, j.At, text)
	case Review:
		reply.Timeline = verdict.Review(game, j.At, text)
	default:
		reply.Steps = verdict.Why(game, j.At, text)
	}
	return reply, nil
}

func (j *Job) deal(random *rand.Rand, report func(done float64)) (Reply, error) {
	reported := 0.0
	layout, err := generator.NoGuess(j.Level, j.At, j.Logic, random, func(done float64) bool {
		if done >= reported+0.01 {
			reported = done
			report(done)
		}
		return true
	})
	switch {
	case errors.Is(err, generator.ErrNotFound):
		return Reply{}, nil
	case err != nil:
		return Reply{}, err
	}
	return Reply{Mines: layout.Mines()}, nil
}

func odds(position *board.Position) (Reply, error) {
	found, err := solver.Analyse(position, solver.Budget{})
	if err != nil {
		return Reply{}, err
	}
	percents := make([]byte, position.Size().Cells())
	for cell := range board.Cell(len(percents)) {
		percents[cell] = NoChance
		if position.Number(cell) == board.Covered {
			percents[cell] = percent(found.Chance(cell))
		}
	}
	return Reply{Percents: percents, Approximate: !found.Exact()}, nil
}

// percent never rounds a doubt into a certainty.
func percent(chance float64) byte {
	if chance == 0 || chance == 1 {
		return byte(100 * chance)
	}
	return byte(min(max(math.Round(100*chance), 1), 99))
}
