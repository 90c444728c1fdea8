package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minesweeper/engine/board"
	"minesweeper/engine/bot"
	"minesweeper/engine/format"
	"minesweeper/engine/solver"
)

func solveCommand(env Env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Give the odds and the best move in positions",
		Long: `Give each covered cell's chance of a mine, and the best move, in .mine files.
A file of - is standard input. Flags on the board are not trusted.

A .mine file has the width, height and mines, and then the rows, with a digit for
an open cell, H for a covered one and F for a flag:

  4x3x2
  01HH
  01FH
  011H`,
		Example: `  minesweeper solve stuck.mine
  minesweeper solve --json positions/*.mine`,
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("solve needs a .mine file, or - for standard input")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each file")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		return reportOnEach(cmd.Context(), env, files, asJSON, func(name string) (fileReport, error) {
			found, err := solveFile(name, env.Stdin)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", displayName(name), err)
			}
			return found, nil
		})
	}
	return cmd
}

// A solution is what solve finds in one file.
type solution struct {
	file     string
	position *board.Position
	odds     *solver.Odds
	best     bot.Move      // at board.Nowhere if the game is won
	elapsed  time.Duration // for the odds
}

func solveFile(file string, stdin io.Reader) (solution, error) {
	data, err := readGameBytes(file, stdin)
	if err != nil {
		return solution{}, err
	}
	// Whatever its name, a file that is not recognised is to be faulted as a position.
	seen, err := format.Read(".mine", data)
	if err != nil {
		return solution{}, err
	}
	if seen.Position == nil {
		return solution{}, errors.New("it is a board or a replay, not a position; convert makes a .mine file of it")
	}
	s, began := solution{file: file, position: seen.Position}, time.Now()
	if s.odds, err = solver.Analyse(s.position, solver.Budget{}); err != nil {
		return solution{}, err
	}
	s.elapsed = time.Since(began)
	if s.best, err = bot.Best(s.position, solver.Budget{}); errors.Is(err, bot.ErrNoMove) {
		return s, nil
	}
	return s, err
}

func (s solution) print(out io.Writer, asJSON, first bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(s.record())
	}
	heading := fmt.Sprintf("%s: %v/%d, chances of a mine", displayName(s.file), s.position.Size(), s.position.Mines())
	if !s.odds.Exact() {
		heading += " (approximate: too hard to count)"
	}
	if !first {
		heading = "\n" + heading
	}
	_, err := fmt.Fprintf(out, "%s\n%s%s\n", heading, s.table(), s.advice())
	return err
}

// A solvedRecord is a solution in JSON.
type solvedRecord struct {
	File        string       `json:"file"`
	Exact       bool         `json:"exact"`
	Probability [][]*float64 `json:"probability"`
	Best        *[2]int      `json:"best"`
	Elapsed     int64        `json:"elapsed_us"`
}

func (s solution) record() solvedRecord {
	size := s.position.Size()
	record := solvedRecord{File: s.file, Exact: s.odds.Exact(), Elapsed: s.elapsed.Microseconds()}
	for row := 1; row <= size.Height; row++ {
		chances := make([]*float64, size.Width)
		for i := range chances {
			if cell := size.At(i+1, row); s.position.Number(cell) == board.Covered {
				chances[i] = new(s.odds.Chance(cell))
			}
		}
		record.Probability = append(record.Probability, chances)
	}
	if s.best.At != board.Nowhere {
		column, row := size.Locate(s.best.At)
		record.Best = &[2]int{column, row}
	}
	return record
}

func (s solution) table() string {
	var text strings.Builder
	size := s.position.Size()
	for row := range size.Height + 1 {
		for column := range size.Width + 1 {
			var label string
			switch {
			case row > 0 && column > 0:
				label = s.label(size.At(column, row))
			case row > 0 || column > 0:
				label = strconv.Itoa(row + column)
			}
			fmt.Fprintf(&text, "%5s", label)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// label never rounds a chance to a certainty.
func (s solution) label(cell board.Cell) string {
	switch number, chance := s.position.Number(cell), s.odds.Chance(cell); {
	case number == 0:
		return "."
	case number != board.Covered:
		return strconv.Itoa(number)
	case chance == 0:
		return "safe"
	case chance == 1:
		return "mine"
	case chance < 0.005:
		return "<1%"
	case chance >= 0.995:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", math.Round(100*chance))
	}
}

func (s solution) advice() string {
	column, row := s.position.Size().Locate(s.best.At)
	switch {
	case s.best.At == board.Nowhere:
		return "Every covered cell is a mine: the game is won."
	case s.best.Chance == 0:
		return fmt.Sprintf("Best move: %d,%d, which is safe.", column, row)
	}
	return fmt.Sprintf("Best guess: %d,%d, where the chance of a mine is %s.", column, row, s.label(s.best.At))
}
