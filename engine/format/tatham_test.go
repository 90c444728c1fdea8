package format_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
)

const (
	maskedID = "9x9:4,4,mb071b49fbd1cb6a0d5868"
	plainID  = "9x9:4,4,u004000007c00010022080"
)

// generated holds IDs printed by Tatham's Mines, version 20230122, and the level
// that each was asked for. Expert needs more than one hash for each half.
var generated = map[string]string{
	"7x5/6":  "7x5:0,2,m13152f0e8",
	"9x9/10": "9x9:7,8,mc0d6254bc6da9d1f40490",
	"30x16/99": "30x16:22,5,mf301d483101913d0f8ccd2c03720078d01484cb2d07d1f23d64f78616f13" +
		"9ca15b6ecfe583a778953a0ea03cbf9acea6c402f69581eb3477bdabb961",
}

var refused = map[format.Cause][]string{
	format.NotAnID:     {"", "9x9", "hello", ":0", "9x:0", "x9:0", "-2x2:0", "+2x2:0", "2x2n:0", "https://example.com/#2x2:0"},
	format.BadSize:     {"0x0:", "256x1:0", "1x256:0", "60000x60000:0", "99999999999999999999x2:0"},
	format.NoLayout:    {"9x9n10#12345", "9x9:r10,u,0123abcd"},
	format.BadStart:    {"2x2:2,0,u8", "2x2:0,2,u8", "2x2:-1,1,u8", "2x2:1,u8", "2x2:1,1", "2x2:,,u8", "2x2:99999999999999999999,0,u8"},
	format.StartOnMine: {"2x2:0,0,u8", "2x2:1,0,4"},
	format.BadDigit:    {"2x2:ug", "2x2:mu8", "4x3:u0 0", "2x2:u８"},
	format.WrongLength: {"2x2:", "2x2:u80", "255x255:m0", maskedID[:len(maskedID)-1]},
}

func ExampleParseID() {
	puzzle, err := format.ParseID("9x9:4,4,u004000007c00010022080")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Layout.Level())
	fmt.Println(puzzle.ID())
	// Output:
	// 9x9/10
	// 9x9:4,4,mb071b49fbd1cb6a0d5868
}

func parse(t *testing.T, id string) format.Board {
	t.Helper()
	parsed, err := format.ParseID(id)
	if err != nil {
		t.Fatalf("%q: %v", id, err)
	}
	return parsed
}

func same(a, b format.Board) bool {
	return a.Start == b.Start && a.Layout.Size() == b.Layout.Size() && slices.Equal(a.Layout.Mines(), b.Layout.Mines())
}

func TestBitsRunRowByRowFromTheMostSignificant(t *testing.T) {
	for id, want := range map[string]struct {
		start board.Cell
		mines []board.Cell
	}{
		"3x2:2,0,u94": {2, []board.Cell{0, 3, 5}},
		"3x2:1,1,97":  {4, []board.Cell{0, 3, 5}}, // the last two bits are padding
		"3x2:94":      {board.Nowhere, []board.Cell{0, 3, 5}},
		"1:u8":        {board.Nowhere, []board.Cell{0}},
	} {
		if got := parse(t, id); got.Start != want.start || !slices.Equal(got.Layout.Mines(), want.mines) {
			t.Errorf("%s starts at %d with mines %v, want %v", id, got.Start, got.Layout.Mines(), want)
		}
	}
}

func TestSpellingsOfOneBoard(t *testing.T) {
	for _, id := range []string{
		maskedID,
		" \t" + strings.ToUpper(maskedID) + "\r\n",
		"9:4,4,004000007c00010022080",
		"9x9n10:4,4,u004000007c00010022080",
		"9n77a:4,4,u004000007c00010022080",
	} {
		if !same(parse(t, id), parse(t, plainID)) {
			t.Errorf("%q differs from %q", id, plainID)
		}
	}
}

func TestIDsFromTathamsMines(t *testing.T) {
	for level, id := range generated {
		got := parse(t, id)
		// A wrong mask would scatter mines over half the board.
		if got.Layout.Level().String() != level || got.Layout.Number(got.Start) != 0 {
			t.Errorf("read %v starting on a %d, want %s starting on a 0", got.Layout.Level(), got.Layout.Number(got.Start), level)
		}
		if got.ID() != id {
			t.Errorf("wrote %s, want %s", got.ID(), id)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for cause, ids := range refused {
		for _, id := range ids {
			_, err := format.ParseID(id)
			if failure, ok := errors.AsType[*format.Error](err); !ok || failure.Cause != cause {
				t.Errorf("%q: got %v, want %s", id, err, cause)
			} else if err.Error() == string(cause) {
				t.Errorf("%s has no message", cause)
			}
		}
	}
}

func FuzzParseID(f *testing.F) {
	for _, id := range generated {
		f.Add(id)
	}
	for _, ids := range refused {
		for _, id := range ids {
			f.Add(id)
		}
	}
	// Every amount of padding, with a front half that is empty or not.
	for width := 1; width <= 17; width++ {
		f.Add(fmt.Sprintf("%dx1:u%s", width, strings.Repeat("b", (width+3)/4)))
	}
	f.Add("255x255:254,254,u" + strings.Repeat("5", 16257))

	f.Fuzz(func(t *testing.T, id string) {
		parsed, err := format.ParseID(id)
		if err != nil {
			if _, ok := errors.AsType[*format.Error](err); !ok {
				t.Fatalf("%q: the error %q has no cause", id, err)
			}
			return
		}
		if parsed.Layout.IsMine(parsed.Start) {
			t.Errorf("%q starts on a mine", id)
		}
		if !same(parse(t, parsed.ID()), parsed) {
			t.Errorf("%q is written as %q, which is another board", id, parsed.ID())
		}
	})
}
