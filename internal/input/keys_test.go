package input

import (
	"strings"
	"testing"

	"minesweeper/engine/board"
)

// keyOf reads a key such as "Ctrl+я@KeyZ": modifiers, what it types, and its place.
func keyOf(text string) Key {
	var k Key
	text, k.Ctrl = strings.CutPrefix(text, "Ctrl+")
	text, k.Alt = strings.CutPrefix(text, "Alt+")
	text, k.Meta = strings.CutPrefix(text, "Meta+")
	text, k.Shift = strings.CutPrefix(text, "Shift+")
	k.Key, k.Code, _ = strings.Cut(text, "@")
	return k
}

func TestCharacterKeysWorkInAnyLayoutAndCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	for layout, keys := range map[string]map[string]Command{
		"US": {
			"f@KeyF": Mark, "a@KeyA": ReadAround, "s@KeyS": ReadStatus, "j@KeyJ": NextNumber,
			"Shift+J@KeyJ": PreviousNumber, "n@KeyN": NewGame, "p@KeyP": TogglePause, "u@KeyU": Undo,
			"Shift+?@Slash": ListKeys, "Shift++@Equal": ZoomIn, "=@Equal": ZoomIn, "-@Minus": ZoomOut,
			"0@Digit0": WholeBoard, "1@Digit1": Beginner, "3@Numpad3": Expert, "/@Slash": NoCommand, "x@KeyX": NoCommand,
		},
		"Caps Lock": {"F@KeyF": Mark, "J@KeyJ": NextNumber, "Shift+j@KeyJ": PreviousNumber},
		"Dvorak":    {"f@KeyY": Mark, "u@KeyF": Undo, "b@KeyN": NoCommand},
		"Turkish F": {"f@KeyQ": Mark, "ü@KeyN": NoCommand},
		"Russian": {
			"а@KeyF": Mark, "з@KeyP": TogglePause, "т@KeyN": NewGame, "Shift+О@KeyJ": PreviousNumber,
			"Shift+?@Digit7": ListKeys, "р@KeyX": NoCommand,
		},
		"Chinese": {
			"Process@KeyF": Mark, "ㄑ@KeyF": Mark, "ｆ@KeyF": Mark,
			"Shift+？@Slash": ListKeys, "Shift+Process@Slash": ListKeys, "Process@Slash": NoCommand,
		},
	} {
		for text, want := range keys {
			if got, _ := keyOf(text).Command(true); got != want {
				t.Errorf("%s: %s is %q, want %q", layout, text, got, want)
			}
			if got, _ := keyOf(text).Command(false); got != NoCommand {
				t.Errorf("%s: switched off, %s is still %q", layout, text, got)
			}
		}
	}
}

func TestTheKeysAtThePointer(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Command{
		"Shift+ @Space": Reveal, "x@KeyX": Mark, "X@KeyX": Mark, "ч@KeyX": Mark, "Ctrl+x@KeyX": NoCommand, "f@KeyF": NoCommand, "Tab": NoCommand,
	} {
		if got, unset := keyOf(text).AtPointer(SpaceKey, "x"), keyOf(text).AtPointer("", ""); got != want || unset != NoCommand {
			t.Errorf("%s is %q, want %q; with no keys chosen it is %q", text, got, want, unset)
		}
	}
}

func TestOtherKeysDoNotDependOnTheSwitch(t *testing.T) {
	t.Parallel()
	for want, keys := range map[Command][]string{
		Reveal:  {" @Space", "Enter@Enter", "Enter@NumpadEnter"},
		Mark:    {"Shift+ @Space", "Shift+Enter"},
		NewGame: {"F2"},
		Cancel:  {"Escape"},
		Undo:    {"Ctrl+z@KeyZ", "Meta+z@KeyZ", "Ctrl+я@KeyZ", "Ctrl+z@KeyY"},
		Redo:    {"Ctrl+Shift+Z@KeyZ", "Meta+Shift+Z@KeyZ", "Ctrl+y@KeyZ"},
		Step:    {"ArrowUp", "Home", "PageDown", "Ctrl+End"},
		NoCommand: {
			"Ctrl+f@KeyF", "Meta+f@KeyF", "Alt+f@KeyF", "Ctrl+а@KeyF", "Ctrl+n@KeyN", "Ctrl+p@KeyP",
			"Ctrl+=@Equal", "Ctrl+-@Minus", "Ctrl+0@Digit0", "Ctrl+Alt+z@KeyZ", "Meta+y@KeyY",
			"Alt+ArrowLeft", "Meta+ArrowLeft", "Alt+Home", "Ctrl+PageDown", "Alt+Enter", "Alt+F2",
			"Tab", "Shift+Tab", "F5", "F12", "Shift+F10", "Shift+Shift@ShiftLeft", "",
		},
	} {
		for _, text := range keys {
			for _, letters := range []bool{true, false} {
				if got, _ := keyOf(text).Command(letters); got != want {
					t.Errorf("%q with letters %v is %q, want %q", text, letters, got, want)
				}
			}
		}
	}
}

func TestAHeldKeyMovesButNeverPlays(t *testing.T) {
	t.Parallel()
	for command, want := range map[Command]bool{
		Step: true, NextNumber: true, ZoomIn: true,
		Reveal: false, Mark: false, Undo: false, NewGame: false, TogglePause: false,
	} {
		if command.Repeats() != want {
			t.Errorf("%s repeats: %v, want %v", command, !want, want)
		}
	}
}

func TestStepsFollowTheScreenAndStopAtItsEdges(t *testing.T) {
	t.Parallel()
	size := board.Size{Width: board.MaxSide, Height: 5}
	at, last := size.At, size.Width
	for _, test := range []struct {
		key                       string
		from, upright, transposed board.Cell
	}{
		{"ArrowRight", at(3, 3), at(4, 3), at(3, 4)},
		{"ArrowLeft", at(3, 3), at(2, 3), at(3, 2)},
		{"ArrowDown", at(3, 3), at(3, 4), at(4, 3)},
		{"ArrowUp", at(3, 3), at(3, 2), at(2, 3)},
		{"Home", at(3, 3), at(1, 3), at(3, 1)},
		{"End", at(1, 3), at(last, 3), at(1, 5)},
		{"PageUp", at(3, 3), at(3, 1), at(1, 3)},
		{"PageDown", at(3, 3), at(3, 5), at(last, 3)},
		{"Ctrl+Home", at(3, 3), at(1, 1), at(1, 1)},
		{"Ctrl+End", at(3, 3), at(last, 5), at(last, 5)},
		{"ArrowLeft", at(1, 2), at(1, 2), at(1, 1)},
		{"ArrowRight", at(last, 2), at(last, 2), at(last, 3)},
		{"ArrowDown", at(last, 5), at(last, 5), at(last, 5)},
	} {
		_, direction := keyOf(test.key).Command(true)
		for transposed, want := range map[bool]board.Cell{false: test.upright, true: test.transposed} {
			if got := (Screen{size, transposed}).Step(test.from, direction); got != want {
				t.Errorf("%s from %d, transposed %v, goes to %d, want %d", test.key, test.from, transposed, got, want)
			}
		}
	}
	for transposed, want := range map[bool]board.Cell{false: board.Nowhere, true: at(1, 1)} {
		if got := (Screen{size, transposed}).Neighbour(at(1, 2), Direction{X: -1}); got != want {
			t.Errorf("left of column 1, row 2, transposed %v, is %d, want %d", transposed, got, want)
		}
	}
}
