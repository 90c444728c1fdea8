// Package fileerror says, in the player's language, why a file, a pasted text or
// a game ID could not be read or written.
package fileerror

import (
	"errors"

	"minesweeper/engine/format"
	"minesweeper/internal/locale"
)

// Message words an error of package format: its cause, the line and the value at
// fault, and an example that works. An error that is a message already stays as it
// is, and any other is taken for the system's failure to read the file.
func Message(err error) locale.Message {
	if message, ok := errors.AsType[locale.Message](err); ok {
		return message
	}
	fault, ok := errors.AsType[*format.Error](err)
	if !ok {
		return locale.Say("terminal.unreadable-file", "cause", err)
	}
	message := locale.Say("format." + string(fault.Cause))
	if fault.Value != "" {
		message = locale.Say("file.value", "cause", message, "value", fault.Value)
	}
	if example := fault.Example(); example != "" {
		message = locale.Say("file.example", "cause", message, "example", example)
	}
	if fault.Line > 0 {
		message = locale.Say("file.line", "line", fault.Line, "cause", message)
	}
	return message
}
