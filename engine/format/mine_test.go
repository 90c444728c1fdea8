package format_test

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"
	"unicode/utf16"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
)

const tidyMine = "4x3x2\n01HH\n01FH\n011H\n"

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func mineText(t *testing.T, seen *format.File) string {
	t.Helper()
	return string(write(t, ".mine", &format.File{Position: seen.Position, Flags: seen.Flags, UnknownTotal: seen.UnknownTotal}))
}

var untidyMines = map[string]string{
	"no last newline":     "4x3x2\n01HH\n01FH\n011H",
	"CRLF and BOM":        "\ufeff4x3x2\r\n01HH\r\n01FH\r\n011H\r\n",
	"CR":                  "4x3x2\r01HH\r01FH\r011H\r",
	"case":                "4X3X2\n01hh\n01fh\n011h\n",
	"spaces, blank lines": "\n 4 × 3 × 2 \n\n0 1 H H\n\t01FH\u00a0\n \n011H\n",
	"title and notes":     "Expert exercise x\n4x3x2\n01HH\n01FH\n011H\nGame 7\n",
	"other letters":       "4x3x2\n01?I\n01OH\n011H\n",
	"full width":          "４ｘ３ｘ２\n０１ＨＨ\n01FH\n011H\n",
	"UTF-16LE":            inUTF16("\ufeff残局\n"+tidyMine, binary.LittleEndian),
	"UTF-16BE":            inUTF16("\ufeff"+tidyMine, binary.BigEndian),
	"UTF-16 with no mark": inUTF16(tidyMine, binary.LittleEndian),
}

func TestMineReadsEachCell(t *testing.T) {
	got, err := format.Read("position.mine", []byte(tidyMine))
	if err != nil {
		t.Fatal(err)
	}
	if size := got.Position.Size(); size != (board.Size{Width: 4, Height: 3}) || got.Position.Mines() != 2 || !slices.Equal(got.Flags, []board.Cell{6}) {
		t.Fatalf("got %v with %d mines and flags %v", size, got.Position.Mines(), got.Flags)
	}
	for cell, want := range []int{0, 1, -1, -1, 0, 1, -1, -1, 0, 1, 1, -1} {
		if number := got.Position.Number(board.Cell(cell)); number != want {
			t.Errorf("cell %d is %d, want %d", cell, number, want)
		}
	}
}

func TestMineForgivesHowAFileWasSaved(t *testing.T) {
	for name, text := range untidyMines {
		if got, err := format.Read("position.mine", []byte(text)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if written := mineText(t, got); written != tidyMine {
			t.Errorf("%s: read as %q", name, written)
		}
	}
}

func TestMineNamesTheLineAtFault(t *testing.T) {
	for text, want := range map[string]format.Error{
		"":                             {Cause: format.Empty},
		"2x1x1\nHH\n1H\n":              {Cause: format.ExtraRow, Line: 3},
		"2 by 2\n":                     {Cause: format.NotAPosition},
		"0x2x1\n":                      {Cause: format.BadSize, Line: 1},
		"title\n256x2x1\n":             {Cause: format.BadSize, Line: 2},
		"2x1x99999999999999999999\nHH": {Cause: format.TooManyMines, Line: 1},
		"2x2x1\r\n\r\nHH\r\nH\r\n":     {Cause: format.ShortRow, Line: 4},
		"2x2x1\nHHH\nHH\n":             {Cause: format.LongRow, Line: 2},
		"2x2x1\nHH\nH9\n":              {Cause: format.BadCell, Line: 3, Value: "9"},
		"2x2x1\nH\u041d\nHH\n":         {Cause: format.BadCell, Line: 2, Value: "\u041d"},
		"2x2x1\nHH\n\n":                {Cause: format.MissingRows, Line: 2},
	} {
		_, err := format.Read("position.mine", []byte(text))
		if got, ok := errors.AsType[*format.Error](err); !ok || *got != want {
			t.Errorf("%q: got %v, want %v", text, err, &want)
		}
	}
}

func TestMineLeavesOutFlagsThatCannotBe(t *testing.T) {
	file, _ := format.Read("position.mine", []byte(tidyMine))
	file.Flags = append(file.Flags, 0, board.Nowhere, 12)
	if got := mineText(t, file); got != tidyMine {
		t.Errorf("wrote %q", got)
	}
}

func TestAnUnknownTotalIsWrittenAndReadBack(t *testing.T) {
	const text = "4x3\n01HH\n01FH\n011H\n"
	f := read(t, "", []byte(text))
	if !f.UnknownTotal || f.Position.Mines() != 0 || mineText(t, f) != text {
		t.Errorf("got %+v, written as %q", f, mineText(t, f))
	}
	if got := mineText(t, &format.File{Position: read(t, "", []byte(tidyMine)).Position.WithoutTotal(), Flags: f.Flags}); got != text {
		t.Errorf("a position without its total is written as %q", got)
	}
}

func FuzzMine(f *testing.F) {
	for _, text := range untidyMines {
		f.Add([]byte(text))
	}
	for text := range postedPositions {
		f.Add([]byte(text))
	}
	for text := range postedBoards {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := format.Read("position.mine", data)
		if err != nil {
			if _, ok := errors.AsType[*format.Error](err); !ok {
				t.Fatalf("%v has no cause", err)
			}
			return
		}
		if first.Position == nil {
			return // it has become another format
		}
		text := mineText(t, first)
		second, err := format.Read("position.mine", []byte(text))
		if err != nil || mineText(t, second) != text {
			t.Fatalf("%q does not survive being written and read: %v", text, err)
		}
	})
}
