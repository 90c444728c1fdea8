// Package terminal is Minesweeper played line by line: it prints a board, reads
// a command, and prints the next. It never moves the cursor, so it works as
// well through a pipe as on a screen.
package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"minesweeper/engine/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

// Console is all that the game takes from the world around it.
type Console struct {
	In   io.Reader
	Out  io.Writer
	Text *locale.Catalog
	// Now reads a monotonic clock, whose zero does not matter.
	Now    func() time.Duration
	Random *rand.Rand
	// Width is how many characters now fit on a line, or 0 for any number.
	Width  func() int
	Colour bool
	// Echo repeats each line after its prompt, for when no terminal does.
	Echo bool
}

// Start says how a session begins.
type Start struct {
	Kind play.Kind
	// Menu begins at the menu, with Kind chosen, and not in a game.
	Menu bool
	// Board, if set, is the first game. Later ones have its size and mine count.
	Board *format.Board
}

// These unwind a session from any prompt. They never leave the package.
var (
	errQuit = errors.New("the player quit")
	errMenu = errors.New("the player asked for the menu")
)

type session struct {
	Console
	lines *bufio.Reader
	// screen is flushed at each prompt, which is where a failed write shows.
	screen *bufio.Writer
	start  Start
	kind   play.Kind
	table  *driver
}

// Run plays until the player quits or the input ends.
func Run(console Console, start Start) error {
	s := &session{
		Console: console,
		lines:   bufio.NewReaderSize(console.In, longestLine),
		screen:  bufio.NewWriter(console.Out),
		start:   start,
		kind:    start.Kind,
		table:   newDriver(console),
	}
	if err := s.run(); !errors.Is(err, errQuit) {
		return err
	}
	return s.screen.Flush()
}

func (s *session) run() error {
	s.println(s.paint(bold, s.Text.Text("app.name")))
	err := errMenu
	switch {
	case s.start.Board != nil:
		err = s.play(s.givenBoard())
	case !s.start.Menu:
		err = s.playNew()
	}
	for errors.Is(err, errMenu) {
		err = s.menu()
	}
	return err
}

func (s *session) println(line string) { fmt.Fprintln(s.screen, line) }

func (s *session) say(key string, values ...any) { s.println(s.Text.Text(key, values...)) }
