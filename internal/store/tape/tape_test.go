package tape

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

// stored is sample as version 1 wrote it. It must open for ever.
const stored = "\x01\x03\x02\x02\x01\x04\x10\x00\xef\x05\x05\x0e\x01\xf0\x05\x16\x00\x02\x02\x00\x00\x07\xd0\x0f\xb0\x04\x00"

func sample(t testing.TB) *replay.Replay {
	layout, err := engine.NewLayout(board.Size{Width: 3, Height: 2}, []board.Cell{5, 1})
	if err != nil {
		t.Fatal(err)
	}
	return &replay.Replay{Layout: layout, CellSize: 16, Events: []replay.Event{
		{Time: -376 * time.Millisecond, Kind: replay.Moved, X: -3, Y: 7},
		{Kind: replay.LeftPress, X: 8, Y: 7},
		{Time: time.Millisecond, Kind: replay.LeftRelease, X: 8, Y: 7},
		{Time: 1001 * time.Millisecond, Kind: replay.MarksToggled, X: 288, Y: 7},
	}}
}

func TestTheFormatIsPinned(t *testing.T) {
	if got := string(Encode(sample(t))); got != stored {
		t.Errorf("encoded as %q", got)
	}
	if got, err := Decode([]byte(stored)); err != nil || !reflect.DeepEqual(got, sample(t)) {
		t.Errorf("decoded as %+v, %v", got, err)
	}
}

func TestBadTapes(t *testing.T) {
	for data, want := range map[string]error{
		"":                             ErrSpoiled,
		"\x02" + stored[1:]:            ErrNewer,
		stored[:len(stored)-1]:         ErrSpoiled,
		stored + "\x63\x00\x00\x00":    ErrSpoiled, // no such event
		stored + "\x00\x01\x00\x00":    ErrSpoiled, // back in time
		"\x01\x03\x02\x02\x01\x00\x10": ErrSpoiled, // a mine twice
	} {
		if _, err := Decode([]byte(data)); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", data, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(stored))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil {
			return
		}
		r.Stats()
		if again, err := Decode(Encode(r)); err != nil || len(again.Events) != len(r.Events) {
			t.Errorf("it does not survive being stored again: %v", err)
		}
	})
}
