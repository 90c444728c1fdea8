package format_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"minesweeper/engine/format"
	"minesweeper/engine/replay"
)

// kinds spells a replay's events in the names of RAWVF.
func kinds(r *replay.Replay) string {
	var names []string
	for _, event := range r.Events {
		names = append(names, strings.Fields("mv lc lr rc rr mc mr mt")[event.Kind])
	}
	return strings.Join(names, " ")
}

func rawvfWith(t *testing.T, header, names string) *format.File {
	t.Helper()
	text := header + rawvfBoard
	for i, name := range strings.Fields(names) {
		text += fmt.Sprintf("%d.000 %s (8 8)\n", i, name)
	}
	return read(t, "", []byte(text))
}

func TestEVFShorthandBecomesPressesAndReleases(t *testing.T) {
	const pf, cc, left, right, middle = 8, 9, 10, 11, 12
	for want, codes := range map[string][]int{
		"rc rr lc":          {pf, lc},
		"lc rc":             {cc},
		"lc rc rr rc":       {lc, cc, rr, cc},
		"rc lc mv":          {rc, cc, cc},
		"lc rc mc lr rr mr": {left, right, middle, left, right, middle},
	} {
		var steps []step
		for _, code := range codes {
			steps = append(steps, step{0, code, 8, 8})
		}
		if got := kinds(read(t, "", oldEVF(3, steps)).Replay); got != want {
			t.Errorf("%v became %q, want %q", codes, got, want)
		}
	}
}

func TestShiftAndLeftChordUnlessRightJoinsThem(t *testing.T) {
	for names, want := range map[string]string{
		"sc mv lr lc lr": "mc mv mr lc lr",
		"sc lc sc lr":    "mc mv mv mr",
		"sc rc lr rr":    "lc rc lr rr",
		"rc sc lr rr":    "rc lc lr rr",
	} {
		if got := kinds(rawvfWith(t, "", names).Replay); got != want {
			t.Errorf("%q became %q, want %q", names, got, want)
		}
	}
}

func TestTheQuestionMarkOptionIsTheFirstEvent(t *testing.T) {
	arbiter, vienna := avf(width, script), rmv(2, player, nil)
	afterBoard := func(data, list []byte) int { return bytes.Index(data, list) + len(list) }
	for name, data := range map[string][]byte{
		"avf":     patched(arbiter, bytes.Index(arbiter, pack("[3|"))-2, 17),
		"rmv":     patched(vienna, afterBoard(vienna, mbf()), 1),
		"mvf":     patched(mvf('7'), bytes.Index(mvf('7'), mineList(1))-1, 1),
		"old mvf": patched(oldMVF("", "0123456789"), len(mbf()), 1),
		"rawvf":   pack(strings.Replace(rawvf(), "Marks: Off", "QuestionMarks: on", 1)),
	} {
		if got := kinds(read(t, "", data).Replay); !strings.HasPrefix(got, "mt ") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestRMVFlagsPlacedInAdvanceAreRightClicks(t *testing.T) {
	want := scriptStats()
	want.Right, want.RightEffective = 2, 2
	if got := read(t, "", rmv(1, player, pack(u16(1), 4, 3))).Replay.Stats(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAnAVFMayBeginFarToTheRightAndLastLong(t *testing.T) {
	events := read(t, "", avf(60, []step{{0, lc, 900, 8}, {300_010, lr, 900, 8}})).Replay.Events
	if len(events) != 2 || events[0].X != 900 || events[1].Time.Milliseconds() != 300_010 {
		t.Errorf("got %+v", events)
	}
}

func TestRAWVFTimesMayBeNegativeOrStepBack(t *testing.T) {
	text := rawvfBoard + "-0.376 mv (-3 8)\n-0.07 lc (8 8)\n0.000 lr (8 8)\n1.001 mv (9 8)\n0.998 mv (9 9)\n"
	var got []string
	for _, event := range read(t, "", []byte(text)).Replay.Events {
		got = append(got, fmt.Sprint(event.Time.Milliseconds(), event.X))
	}
	if want := "0 -3, 306 8, 376 8, 1377 9, 1377 9"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
