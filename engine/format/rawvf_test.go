package format_test

import (
	"strings"
	"testing"

	"minesweeper/engine/format"
)

func TestRAWVFNamesTheLineAndTheValueAtFault(t *testing.T) {
	const tiny = "Width: 2\nHeight: 1\nMines: 1\nBoard:\n"
	for text, want := range map[string]format.Error{
		"Width: 0\nBoard:\n":                                 {Cause: format.BadSize, Line: 1, Value: "Width: 0"},
		"Width: 2\nHeight: two\nBoard:\n":                    {Cause: format.BadHeader, Line: 2, Value: "Height: two"},
		"Width: 2\nBoard:\n0*\n":                             {Cause: format.BadHeader, Line: 2, Value: "Height"},
		"Height: 2\nBoard:\n0*\n00\n":                        {Cause: format.BadHeader, Line: 2, Value: "Width"},
		"Width: 2\nHeight: 1\nBoard:\n0M\n":                  {Cause: format.BadHeader, Line: 3, Value: "Mines"},
		"RawVF_Version: 5\nWidth: 2\n":                       {Cause: format.Truncated, Line: 2},
		"SquareSize: 0\n" + tiny:                             {Cause: format.BadHeader, Line: 1, Value: "SquareSize: 0"},
		"Marks: \x1b[2Jmaybe\n" + tiny:                       {Cause: format.BadHeader, Line: 1, Value: "Marks: [2Jmaybe"},
		"SuperClick: only on weekdays and holidays\n" + tiny: {Cause: format.BadHeader, Line: 1, Value: "SuperClick: only on weekdays and…"},
		"Mode: Cheat\n" + tiny:                               {Cause: format.OtherRules, Line: 1, Value: "Mode: Cheat"},
		"\nlevel: marathon\n" + tiny:                         {Cause: format.OtherRules, Line: 2, Value: "level: marathon"},
		tiny + "*\n":                                         {Cause: format.ShortRow, Line: 5},
		tiny + "*00\n":                                       {Cause: format.LongRow, Line: 5},
		tiny + "Events:\n":                                   {Cause: format.MissingRows, Line: 5},
		tiny + "**\n":                                        {Cause: format.WrongMineCount, Line: 4, Value: "Mines: 1"},
		tiny + "0*\n0.1 lc 1 1\n":                            {Cause: format.BadEvent, Line: 6, Value: "0.1 lc 1 1"},
		tiny + "0*\nsoon lc (1 1)\n":                         {Cause: format.BadEvent, Line: 6, Value: "soon lc (1 1)"},
		tiny + "0*\n0 lc (1 1)\n1 dc 1 1 (1 1)\n":            {Cause: format.BadEvent, Line: 7, Value: "1 dc 1 1 (1 1)"},
		tiny + "0*\n0.1 lc (1 99999999999)\n":                {Cause: format.BadEvent, Line: 6, Value: "0.1 lc (1 99999999999)"},
		tiny + "0*\n99999999.000 lc (1 1)\n":                 {Cause: format.TooLong},
		tiny + "0*\r\r\n0 lc (1 1)\r\r\n0 lr (1":             {Cause: format.Truncated, Line: 7},
		tiny + "0*\r\r\n0 lc (1 1)\r\r\n0.25 l":              {Cause: format.Truncated, Line: 7},
	} {
		_, err := format.Read("", []byte(text))
		if got := faultOf(t, err); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestRAWVFPassesOverWhatIsNotTheMouse(t *testing.T) {
	const events = "0 lc (8 8)\n0.000 start\nnumber3 4 2\n0.1 sx 4 (0 0)\n0.2 lr (8 8)\n0.2 won\n7 tries (a record)\n"
	if got := kinds(read(t, "", []byte(rawvfBoard+events)).Replay); got != "lc lr" {
		t.Errorf("got %q", got)
	}
}

func TestRAWVFIsWrittenOnCellsOf16Pixels(t *testing.T) {
	f := read(t, "", []byte("SquareSize: 40\n"+rawvfBoard+"0 lc (39 40)\n0 lr (100 159)\n1 mv (-1 160)\n"))
	text := string(write(t, ".rawvf", f))
	if !strings.Contains(text, "SquareSize: 16\n") || !strings.HasSuffix(text, "0.000 lc (15 16)\n0.000 lr (40 63)\n1.000 mv (-1 64)\n") {
		t.Errorf("wrote %s", text)
	}
	if f.Replay.Events[0].X != 39 {
		t.Error("writing changed the replay")
	}
}

func TestRAWVFNeedNotCountItsMines(t *testing.T) {
	if got := read(t, "", []byte("Width: 3\nHeight: 2\nBoard:\n*00\n00*\n")).Board; !same(got, parse(t, "3x2:u84")) {
		t.Errorf("got %s", got.ID())
	}
}

func TestWithSuperClickALeftClickOnANumberChords(t *testing.T) {
	const game = `Width: 3
		Height: 2
		Board:
		00*
		000
		0 lc (24 8)
		0 lr (24 8)
		1 rc (40 8)
		1 rr (40 8)
		2 lc (40 8)
		2 lr (40 8)
		3 lc (8 8)
		3 mv (20 8)
		3 lr (24 8)
		4 lc (8 8)
		4 lr (8 8)
		5 lc (-9 8)
		5 lr (-9 8)
		`
	on := read(t, "", []byte("SuperClick: On\n"+game)).Replay
	if got, stats := kinds(on), on.Stats(); got != "lc lr rc rr lc lr mc mv mr lc lr lc lr" || !stats.Won || stats.Left != 2 || stats.DoubleEffective != 1 {
		t.Errorf("got %s, with %+v", got, stats)
	}
	if stats := read(t, "", []byte("SuperClick: Off\n"+game)).Replay.Stats(); stats.Double != 0 || stats.Won {
		t.Errorf("with it off: %+v", stats)
	}
}
