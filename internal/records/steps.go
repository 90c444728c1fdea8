package records

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/play"
)

// A step is stored as a letter, the cell's index and the game time in
// milliseconds: "o40@0 f31@1250".
var actionLetters = []byte{engine.Open: 'o', engine.Chord: 'c', engine.Flag: 'f', engine.Mark: 'm'}

var otherLetters = []byte{play.UndoStep: 'u', play.HelpStep: 'h'}

func encodeSteps(steps []play.Step) string {
	var text []byte
	for i, step := range steps {
		if i > 0 {
			text = append(text, ' ')
		}
		if step.Kind != play.MoveStep {
			text = append(text, otherLetters[step.Kind])
		} else {
			text = append(text, actionLetters[step.Move.Action])
		}
		text = strconv.AppendInt(text, int64(step.Move.At), 10)
		text = append(text, '@')
		text = strconv.AppendInt(text, step.Time.Milliseconds(), 10)
	}
	return string(text)
}

func decodeSteps(text string) ([]play.Step, error) {
	var steps []play.Step
	for word := range strings.FieldsSeq(text) {
		kind, action := play.MoveStep, slices.Index(actionLetters, word[0])
		if other := slices.Index(otherLetters, word[0]); other > 0 {
			kind, action = play.StepKind(other), 0
		}
		cellText, timeText, _ := strings.Cut(word[1:], "@")
		cell, cellErr := strconv.ParseUint(cellText, 10, 16)
		millis, timeErr := strconv.ParseUint(timeText, 10, 40)
		if action < 0 || cellErr != nil || timeErr != nil {
			return nil, fmt.Errorf("%q is not a move", word)
		}
		steps = append(steps, play.Step{
			Kind: kind,
			Move: engine.Move{Action: engine.Action(action), At: board.Cell(cell)},
			Time: time.Duration(millis) * time.Millisecond,
		})
	}
	return steps, nil
}
