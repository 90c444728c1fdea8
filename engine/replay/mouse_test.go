package replay

import (
	"fmt"
	"testing"

	"minesweeper/engine"
)

// outcome is what an event plays, and the buttons that are held after it.
type outcome struct {
	action string
	held   buttons
}

func step(mouse *Mouse, kind Kind) outcome {
	action, ok := mouse.Step(kind)
	if !ok {
		return outcome{"", mouse.held}
	}
	names := [...]string{engine.Open: "open", engine.Chord: "chord", engine.Flag: "flag", engine.Mark: "mark"}
	return outcome{names[action], mouse.held}
}

func TestEveryTransitionOfLeftAndRight(t *testing.T) {
	kinds := [...]Kind{LeftPress, LeftRelease, RightPress, RightRelease}
	for held, row := range map[buttons][len(kinds)]outcome{
		neither:   {{"", left}, {"", neither}, {"flag", right}, {"", neither}},
		left:      {{"", left}, {"open", neither}, {"", both}, {"", left}},
		spentLeft: {{"", spentLeft}, {"", neither}, {"", both}, {"", spentLeft}},
		right:     {{"", both}, {"", right}, {"", right}, {"", neither}},
		both:      {{"", both}, {"chord", right}, {"", both}, {"chord", spentLeft}},
	} {
		for column, kind := range kinds {
			for _, middle := range []bool{false, true} {
				mouse := Mouse{held, middle}
				if got := step(&mouse, kind); got != row[column] || mouse.middle != middle {
					t.Errorf("state %d, event %d: got %v with middle %v, want %v with middle %v",
						held, kind, got, mouse.middle, row[column], middle)
				}
			}
		}
	}
}

func TestMovingAndTheMiddleButtonLeaveTheOthersAlone(t *testing.T) {
	for held, preview := range map[buttons]Preview{
		neither: NoCell, left: OneCell, spentLeft: NoCell, right: NoCell, both: Block,
	} {
		mouse := Mouse{held: held}
		for _, event := range []struct {
			kind    Kind
			action  string
			preview Preview
		}{
			{Moved, "", preview},
			{MiddlePress, "", Block},
			{Moved, "", Block},
			{MiddleRelease, "chord", preview},
		} {
			want := outcome{event.action, held}
			if got := step(&mouse, event.kind); got != want || mouse.Preview() != event.preview {
				t.Errorf("state %d, event %d: got %v with preview %d, want %v with preview %d",
					held, event.kind, got, mouse.Preview(), want, event.preview)
			}
		}
	}
}

// The "1.5 click" flags a mine, then slides to a number and chords it without
// letting go of the right button.
func ExampleMouse() {
	var mouse Mouse
	names := map[engine.Action]string{engine.Open: "open", engine.Flag: "flag", engine.Chord: "chord"}
	for _, kind := range []Kind{RightPress, Moved, LeftPress, LeftRelease, RightRelease} {
		if action, ok := mouse.Step(kind); ok {
			fmt.Println(names[action])
		}
	}
	// Output:
	// flag
	// chord
}
