// Package worker runs the jobs that could freeze the page. The page's own wasm
// serves as the Web Worker, and jobs and replies cross as JSON.
package worker

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/explain/verdict"
)

// Task is what a job asks for.
type Task string

// The tasks.
const (
	Hint    Task = "hint"
	Odds    Task = "odds"
	Deal    Task = "deal"
	Verdict Task = "verdict"
	Review  Task = "review"
)

// Job is a task with its input. It never holds the mines of a game in progress.
type Job struct {
	Task     Task
	Language string
	Level    engine.Level
	// Numbers is a position, for Hint and Odds.
	Numbers []byte
	Flags   []board.Cell
	// At is the last move for Hint, the first click for Deal, and the marked start of a Tape.
	At    board.Cell
	Logic generator.Logic
	// Tape is a finished game. With it, Hint explains why that game was lost.
	Tape []byte
}

// Reply answers a job, or reports progress on it.
type Reply struct {
	// Working is true of a report, which has only Progress, from 0 to 1.
	Working  bool
	Progress float64
	// Failed says that the worker died before it could answer.
	Failed bool

	Steps []hint.Step
	// Percents has each cell's chance of a mine, or NoChance.
	Percents    []byte
	Approximate bool
	// Mines is a no-guess layout, or nil if none was found.
	Mines    []board.Cell
	Verdict  verdict.Summary
	Timeline verdict.Timeline
}

// NoChance stands for an open cell among Reply.Percents.
const NoChance = 255

// About starts a job on a position.
func About(task Task, position *board.Position) Job {
	numbers := make([]byte, position.Size().Cells())
	for cell := range numbers {
		numbers[cell] = byte(position.Number(board.Cell(cell)))
	}
	return Job{Task: task, Level: engine.Level{Size: position.Size(), Mines: position.Mines()}, Numbers: numbers}
}

func (j *Job) position() (*board.Position, error) {
	numbers := make([]int8, len(j.Numbers))
	for cell, number := range j.Numbers {
		numbers[cell] = int8(number)
	}
	return board.NewPosition(j.Level.Size, j.Level.Mines, numbers)
}
