package replay_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
)

// field has two openings, and isolated numbers in two islands:
//
//	0 0 1 * 1
//	1 1 1 1 1
//	* 1 0 1 1
//	1 1 0 1 *
const field = "...*. ..... *.... ....*"

func layoutOf(t testing.TB, rows string) *engine.Layout {
	t.Helper()
	lines := strings.Fields(rows)
	var mines []board.Cell
	for cell, char := range strings.Join(lines, "") {
		if char == '*' {
			mines = append(mines, board.Cell(cell))
		}
	}
	layout, err := engine.NewLayout(board.Size{Width: len(lines[0]), Height: len(lines)}, mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// record makes a replay on field, with an event each second. The script has kinds
// of event, and cells such as 3,2 where the following ones happen.
func record(t *testing.T, script string) *replay.Replay {
	t.Helper()
	r := &replay.Replay{Layout: layoutOf(t, field), CellSize: 32}
	var column, row int
	for word := range strings.FieldsSeq(script) {
		if kind := slices.Index(strings.Fields("mv lc lr rc rr mc mr mt"), word); kind >= 0 {
			r.Events = append(r.Events, replay.Event{
				Time: time.Duration(len(r.Events)) * time.Second, Kind: replay.Kind(kind), X: 32*column - 3, Y: 32*row - 3,
			})
		} else if _, err := fmt.Sscanf(word, "%d,%d", &column, &row); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

const begun = "1,1 lc lr "

func TestClicksAreCountedAsTheRankingsDo(t *testing.T) {
	for _, test := range []struct {
		name, script   string
		all, effective [3]int // left, right, double
	}{
		{"left on an open cell", begun + "lc lr", [3]int{2, 0, 0}, [3]int{1, 0, 0}},
		{"left released just off the board", begun + "5,1 lc 0,4 lr", [3]int{2, 0, 0}, [3]int{1, 0, 0}},
		{"the fatal click", begun + "4,1 lc lr", [3]int{2, 0, 0}, [3]int{1, 0, 0}},
		{"clicks after the end", begun + "4,1 lc lr 5,1 lc lr rc rr mc mr", [3]int{2, 0, 0}, [3]int{1, 0, 0}},
		{"a mine flagged twice", begun + "4,1 rc rr rc rr rc rr", [3]int{1, 3, 0}, [3]int{1, 1, 0}},
		{"a wrong flag", begun + "5,1 rc rr", [3]int{1, 1, 0}, [3]int{1, 0, 0}},
		{"right on an open cell", begun + "rc rr", [3]int{1, 1, 0}, [3]int{1, 0, 0}},
		{"right that only begins chords", begun + "rc lc lr lc rr lr", [3]int{1, 0, 2}, [3]int{1, 0, 0}},
		{"the 1.5 click", begun + "4,1 rc 3,2 lc lr rr", [3]int{1, 1, 1}, [3]int{1, 1, 1}},
		{"a chord off the board", begun + "lc rc 6,1 lr rr mc mr", [3]int{1, 0, 0}, [3]int{1, 0, 0}},
		{"a fatal chord", begun + "4,2 rc rr 3,2 mc mr", [3]int{1, 1, 1}, [3]int{1, 0, 1}},
		{"warming up", "0,0 lc lr 2,2 rc rr rc rr mc mr " + begun, [3]int{1, 0, 0}, [3]int{1, 0, 0}},
		{"a flag in advance", "4,1 rc rr lc lr " + begun, [3]int{2, 1, 0}, [3]int{1, 1, 0}},
		{"opening a question mark", begun + "mt 5,1 rc rr rc rr lc lr", [3]int{2, 2, 0}, [3]int{2, 0, 0}},
	} {
		s := record(t, test.script).Stats()
		all, effective := [3]int{s.Left, s.Right, s.Double}, [3]int{s.LeftEffective, s.RightEffective, s.DoubleEffective}
		if all != test.all || effective != test.effective {
			t.Errorf("%s: got %v with %v effective, want %v with %v", test.name, all, effective, test.all, test.effective)
		}
	}
}

func TestTheClockRunsFromTheFirstOpeningToTheEnd(t *testing.T) {
	const rest = "3,3 lc lr 1,4 lc lr 5,1 lc lr 5,2 lc lr 5,3 lc lr "
	for script, want := range map[string]string{
		"4,1 rc rr mv":                "0s+0s won false lost false",
		"4,1 rc rr " + begun + "mv":   "3s+1s won false lost false",
		begun + "4,1 lc lr mv mv":     "1s+2s won false lost true",
		begun + rest + "mv 4,1 lc lr": "1s+10s won true lost false",
	} {
		s := record(t, script).Stats()
		if got := fmt.Sprintf("%v+%v won %v lost %v", s.Start, s.Time, s.Won, s.Lost); got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}
}

func TestSolvedBBBVNeedsAWholeOpening(t *testing.T) {
	for script, want := range map[string]int{
		"2,2 lc lr":                            0, // a border
		"1,4 lc lr":                            1,
		"3,4 rc rr 3,3 lc lr":                  0, // the flag stops the flood
		"3,4 rc rr 3,3 lc lr 3,4 rc rr 3,3 mr": 1,
		"4,4 rc rr 3,3 lc lr":                  1, // but not one on the border
	} {
		if got := record(t, script).Stats().SolvedBBBV; got != want {
			t.Errorf("%s: got %d, want %d", script, got, want)
		}
	}
}

func TestPathStartsWithTheGameAndSkipsWhatIsOffTheBoard(t *testing.T) {
	// Three cells across and then two down, at 16 pixels to a cell.
	if got := record(t, "5,4 mv "+begun+"9,9 mv 4,1 mv 4,3 mv").Stats().Path; got != 5*16 {
		t.Errorf("got %v", got)
	}
}

func TestTheFiguresOfALayout(t *testing.T) {
	for rows, want := range map[string][3]int{ // 3BV, openings, islands
		".":                   {1, 1, 0},
		"*":                   {0, 0, 0},
		field:                 {6, 2, 2},
		"... .*. ...":         {8, 0, 1},
		"..* ... *..":         {2, 2, 0}, // a number borders both, and does not join them
		"...* .... .... *...": {1, 1, 0}, // zeros join at a corner
	} {
		layout := layoutOf(t, rows)
		s := (&replay.Replay{Layout: layout}).Stats()
		if got := [3]int{s.BBBV, s.Openings, s.Islands}; got != want {
			t.Errorf("%s: got %v, want %v", rows, got, want)
		}
	}
}

func rates(s replay.Stats) map[string]func() (float64, bool) {
	return map[string]func() (float64, bool){
		"speed": s.Speed, "efficiency": s.Efficiency, "correctness": s.Correctness,
		"throughput": s.Throughput, "RQP": s.RQP, "STNB": s.STNB,
	}
}

func TestRates(t *testing.T) {
	s := replay.Stats{
		Level: engine.Expert(), Time: 10 * time.Second, BBBV: 160, SolvedBBBV: 40,
		Left: 25, Right: 10, Double: 15, LeftEffective: 20, RightEffective: 5, DoubleEffective: 7,
	}
	for name, want := range map[string]float64{
		"speed": 4, "efficiency": 0.8, "correctness": 0.64, "throughput": 1.25, "RQP": 2.5, "STNB": 173.588,
	} {
		if got, ok := rates(s)[name](); !ok || math.Abs(got-want) > 0.0005 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	for name, rate := range rates(replay.Stats{Level: engine.Expert(), BBBV: 160}) {
		if got, ok := rate(); ok {
			t.Errorf("%s is %v before the first click", name, got)
		}
	}
}

func TestSTNBIsOnlyForTheRankedLevels(t *testing.T) {
	for level, want := range map[engine.Level]float64{
		{Size: board.Size{Width: 8, Height: 8}, Mines: 10}: 36,
		engine.Beginner():     0,
		engine.Intermediate(): 162,
		engine.Expert():       435,
	} {
		got, ok := replay.Stats{Level: level, Time: time.Second, BBBV: 1, SolvedBBBV: 1}.STNB()
		if got != want || ok != (want > 0) {
			t.Errorf("%v: got %v, %v", level, got, ok)
		}
	}
}

func TestTurnsAreTheMovesThatChangedTheBoard(t *testing.T) {
	got := record(t, begun+"lc lr mt 4,1 rc rr 3,2 mc mr 1,3 lc lr 5,1 lc lr").Turns()
	want := []replay.Turn{
		{Move: engine.Move{Action: engine.Open, At: 0}, Event: 1},
		{Move: engine.Move{Action: engine.Mark, At: 3}, Event: 5},
		{Move: engine.Move{Action: engine.Chord, At: 7}, Event: 8},
		{Move: engine.Move{Action: engine.Open, At: 10}, Event: 10},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
