package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine/board"
)

// host is what the boot script leaves for the page. See web/static/js.
func host() app.Value { return app.Window().Get("minesweeperHost") }

// TakeLink returns the fragment that came last, once, without its #. The boot
// script announces each new one with a "minesweeper-link" event.
func TakeLink() string { return host().Call("takeLink").String() }

// SetLayers says how many dialogs and modes lie over the game. While there is
// one, Back stays on the page, and is a "minesweeper-back" event.
func SetLayers(count int) { host().Call("setLayers", count) }

// Early is what the player did to the prerendered page, before the wasm ran.
type Early struct {
	// Level is that of the fresh board that was on show, or "".
	Level string
	// Cell was clicked, or is board.Nowhere.
	Cell board.Cell
	// Action and Argument are those of a control that was clicked.
	Action, Argument string
	// FocusedCell, or else the control that FocusedControl selects, had the keyboard.
	FocusedCell    board.Cell
	FocusedControl string
}

// EarlyInput is what the boot script noted. Asking also uncovers whatever the shell hid.
func EarlyInput() Early {
	early := host().Call("takeOver")
	return Early{
		Level:          early.Get("level").String(),
		Cell:           board.Cell(early.Get("cell").Int()),
		Action:         early.Get("action").String(),
		Argument:       early.Get("argument").String(),
		FocusedCell:    board.Cell(early.Get("focusedCell").Int()),
		FocusedControl: early.Get("focusedControl").String(),
	}
}

// KeptCursor is where the board's cursor was before the page was loaded again, or
// board.Nowhere, and whether the keyboard showed there.
func KeptCursor() (cell board.Cell, shown bool) {
	kept := host().Call("keptCursor")
	return board.Cell(kept.Get("cell").Int()), kept.Get("shown").Bool()
}

// Started tells the boot script that the page has taken over.
func Started() { host().Call("started") }

// Reloaded reports whether the player reloaded this page, rather than opened it.
func Reloaded() bool { return host().Get("reloaded").Bool() }

// The reasons for which the page loads itself again.
const (
	AfterFault  = "fault"
	AfterUpdate = "update"
)

// RestartCause is why the page loaded itself again, or "".
func RestartCause() string { return host().Get("restartCause").String() }

// SkipSavedGame reports that the program keeps dying as it starts, for which the saved game may be to blame.
func SkipSavedGame() bool { return host().Get("skipSavedGame").Bool() }

// RestartForUpdate loads the newer build that a "minesweeper-update" event announced.
func RestartForUpdate() { host().Call("restart", AfterUpdate) }

// CanInstall reports whether the browser offers to install the game. A
// "minesweeper-install" event announces each change.
func CanInstall() bool { return host().Call("canInstall").Bool() }

// Install shows the browser's offer.
func Install() { host().Call("install") }

// SetTheme applies a theme by name. The boot script has it, to do the same
// before the first paint.
func SetTheme(name string) { host().Call("setTheme", name) }
