// Package tape is the compact form in which a replay is stored, and sent to the
// worker. Unlike the community's formats it can hold any replay at all.
//
// After a version byte come unsigned varints: width, height, the mine count,
// each mine's distance from the one before, and the cell size. Then each event
// is a byte for its kind, and signed varints for the change in milliseconds, x
// and y.
package tape

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

const version = 1

// kinds gives each kind of event its stored number. Add to the end only.
var kinds = []replay.Kind{
	replay.Moved, replay.LeftPress, replay.LeftRelease, replay.RightPress, replay.RightRelease,
	replay.MiddlePress, replay.MiddleRelease, replay.MarksToggled,
}

// The reasons why a tape cannot be read.
var (
	ErrNewer   = errors.New("the replay comes from a newer version")
	ErrSpoiled = errors.New("the replay is damaged")
)

// Encode writes a replay.
func Encode(r *replay.Replay) []byte {
	data := []byte{version}
	put := func(n int) { data = binary.AppendUvarint(data, uint64(n)) }
	mines := slices.Sorted(slices.Values(r.Layout.Mines()))
	put(r.Layout.Size().Width)
	put(r.Layout.Size().Height)
	put(len(mines))
	previous := board.Cell(0)
	for _, mine := range mines {
		put(int(mine - previous))
		previous = mine
	}
	put(r.CellSize)
	var last replay.Event
	for _, event := range r.Events {
		data = append(data, byte(slices.Index(kinds, event.Kind)))
		data = binary.AppendVarint(data, event.Time.Milliseconds()-last.Time.Milliseconds())
		data = binary.AppendVarint(data, int64(event.X-last.X))
		data = binary.AppendVarint(data, int64(event.Y-last.Y))
		last = event
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*replay.Replay, error) {
	if len(data) > 0 && data[0] > version {
		return nil, ErrNewer
	}
	in := reader{data: data}
	if in.unsigned(version) != version {
		return nil, ErrSpoiled
	}
	size := board.Size{Width: in.unsigned(board.MaxSide), Height: in.unsigned(board.MaxSide)}
	mines := make([]board.Cell, in.unsigned(size.Cells()))
	previous := 0
	for i := range mines {
		previous += in.unsigned(size.Cells())
		mines[i] = board.Cell(previous)
	}
	layout, err := engine.NewLayout(size, mines)
	r := &replay.Replay{Layout: layout, CellSize: in.unsigned(1 << 16)}
	r.Events = in.events()
	if err != nil || in.failed || r.CellSize == 0 {
		return nil, ErrSpoiled
	}
	return r, nil
}

// reader gives zeros once it has failed.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) unsigned(most int) int { return int(r.varint(uint64(most))) }

func (r *reader) varint(most uint64) int64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > most {
		r.data, r.failed = nil, true
		return 0
	}
	r.data = r.data[size:]
	return int64(n)
}

func (r *reader) signed() int64 {
	zigzag := r.varint(1 << 40)
	return zigzag>>1 ^ -(zigzag & 1)
}

func (r *reader) events() []replay.Event {
	var events []replay.Event
	var event replay.Event
	for len(r.data) > 0 {
		event.Kind = kinds[r.unsigned(len(kinds)-1)]
		wait := r.signed()
		r.failed = r.failed || wait < 0 && len(events) > 0
		event.Time += time.Duration(wait) * time.Millisecond
		event.X += int(r.signed())
		event.Y += int(r.signed())
		events = append(events, event)
	}
	return events
}
