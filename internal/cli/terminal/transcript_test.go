package terminal

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"minesweeper/engine"
	"minesweeper/engine/format"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

var update = flag.Bool("update", false, "rewrite the transcripts with what the game prints")

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"play": playScript},
	})
}

// playScript is "play [-lang CODE] [-width N] [-board ID] [-no-guess GRADE]
// MOVES". Without a board it starts at the menu.
func playScript(ts *testscript.TestScript, _ bool, args []string) {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	lang, width, id := flags.String("lang", "en", ""), flags.Int("width", 0, ""), flags.String("board", "", "")
	var logic generator.Logic
	flags.TextVar(&logic, "no-guess", generator.Luck, "")
	ts.Check(flags.Parse(args))

	console := testConsole(ts.ReadFile(flags.Arg(0)))
	console.Out, console.Text = ts.Stdout(), locale.Match(*lang)
	console.Width = func() int { return *width }
	start := Start{Kind: play.Kind{Level: engine.Beginner(), Logic: logic}, Menu: *id == ""}
	if *id != "" {
		given, err := format.ParseID(*id)
		ts.Check(err)
		start.Board = &given
	}
	ts.Check(Run(console, start))
}

func testConsole(input string) Console {
	player := &typist{lines: strings.SplitAfter(input, "\n")}
	return Console{
		In:     player,
		Text:   locale.Default(),
		Now:    func() time.Duration { return player.now },
		Random: rand.New(rand.NewPCG(1, 2)),
		Width:  func() int { return 0 },
		Echo:   true,
	}
}

// A typist enters one line a second.
type typist struct {
	lines []string
	line  strings.Reader
	now   time.Duration
}

func (t *typist) Read(p []byte) (int, error) {
	if t.line.Len() == 0 && len(t.lines) > 0 {
		t.line.Reset(t.lines[0])
		t.lines = t.lines[1:]
		t.now += time.Second
	}
	return t.line.Read(p)
}
