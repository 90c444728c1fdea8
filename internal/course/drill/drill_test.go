package drill

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/solver"
	"minesweeper/internal/course"
	"minesweeper/internal/course/coursetest"
	"minesweeper/internal/course/topic"
	"minesweeper/internal/explain/hint"
)

func TestDrillsAreOfTheirTopicAndNeverRepeat(t *testing.T) {
	for _, about := range topic.Drilled() {
		random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		for range 60 {
			task := New(about, random)
			position := task.Board.Game().Position()
			if got := topic.Simplest(position).Topic; got != about || max(task.Board.Width, task.Board.Height) > 9 || seen[string(task.Board.Squares)] {
				t.Fatalf("%s: filed under %s, too large or repeated: %v", about, got, task.Board.Squares)
			}
			seen[string(task.Board.Squares)] = true
		}
	}
}

func TestAnyProvenCellIsRightAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, about := range slices.DeleteFunc(topic.Drilled(), func(t topic.Topic) bool { return t == topic.Guess }) {
		for range 5 {
			coursetest.OpensOnlyWhatIsProven(t, New(about, random).Start)
		}
	}
}

func TestAWrongAnswerEndsWithTheAnswerThatWasThere(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, about := range topic.Drilled() {
		for range 4 {
			task := New(about, random)
			position := task.Board.Game().Position()
			right := course.Safest(position, coursetest.Odds(t, position))
			for i, square := range task.Board.Squares {
				at, e := board.Cell(i), task.Start()
				if square > course.Mined {
					continue
				}
				outcome := e.Answer(engine.Move{At: at})
				cards := coursetest.Cards(e)
				last := cards[len(cards)-1]
				shown := slices.ContainsFunc(last.Marks, func(m hint.Mark) bool {
					return (m.Role == hint.Safe || m.Role == hint.Guess) && slices.Contains(right, m.At)
				})
				switch {
				case outcome == course.Solved && e.Status() == engine.Won && slices.Contains(right, at) && last.Cells[at].IsOpen():
				case outcome == course.Wrong && e.Status() == engine.Lost && len(cards) > 1 && shown && e.Answer(engine.Move{At: right[0]}) == course.Ignored:
				default:
					t.Fatalf("%s: cell %d of %v: outcome %d, %+v", about, at, task.Board.Squares, outcome, last.Step)
				}
				if i%16 == 0 {
					coursetest.Worded(t, e)
				}
			}
		}
	}
}

func TestFlagsAreNotesButAChordIsJudged(t *testing.T) {
	task := New(topic.OneOne, rand.New(rand.NewPCG(1, 1)))
	task.Board, _ = course.Draw(".*..*", "*..*.", "11111")
	e := task.Start()
	for _, step := range []struct {
		action      engine.Action
		column, row int
		want        course.Outcome
	}{{engine.Chord, 1, 3, course.Ignored}, {engine.Flag, 1, 2, course.Played}, {engine.Chord, 1, 3, course.Wrong}} {
		if got := e.Answer(engine.Move{Action: step.action, At: task.Board.At(step.column, step.row)}); got != step.want {
			t.Fatalf("%+v: got %d", step, got)
		}
	}
	coursetest.Fits(t, coursetest.Cards(e)[0], solver.Fact{At: task.Board.At(2, 2), Mine: true})
}

// A 1-2-1 is planted facing one way, so this would notice if it were not turned.
func TestPatternsFaceEveryWay(t *testing.T) {
	random, ways := rand.New(rand.NewPCG(7, 8)), map[[2]int]int{}
	for range 100 {
		b := New(topic.OneTwoOne, random).Board
		position := b.Game().Position()
		goal := solver.Fact{At: topic.Simplest(position).Safe[0]}
		proofs := solver.Prove(position, coursetest.Odds(t, position), nil, []solver.Fact{goal})
		if run := proofs[len(proofs)-1]; run.Pattern == "1-2-1" {
			column, row := b.Locate(run.Clues[1].At)
			column1, row1 := b.Locate(run.Shows[0].At)
			column2, row2 := b.Locate(run.Shows[1].At)
			ways[[2]int{(column1+column2)/2 - column, (row1+row2)/2 - row}]++
		}
	}
	for _, way := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		if ways[way] < 10 {
			t.Errorf("too few face %v: %v", way, ways)
		}
	}
}

func TestASearchThatRunsOutStillGivesItsTopic(t *testing.T) {
	for _, about := range topic.Drilled() {
		if got := topic.Simplest(search(about, 0, rand.New(rand.NewPCG(1, 1))).Game().Position()).Topic; got != about {
			t.Errorf("%s: got %s", about, got)
		}
	}
}

func TestMixedFollowsTheWeights(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(9, 9)), map[topic.Topic]int{}
	for range 300 {
		counts[Mixed(func(about topic.Topic) int { return 1 + map[topic.Topic]int{topic.OneTwo: 8}[about] }, random).Topic]++
	}
	if half := counts[topic.OneTwo]; half < 120 || half > 180 || len(counts) != len(topic.Drilled()) {
		t.Error(counts)
	}
}

func TestSprint(t *testing.T) {
	var s Sprint
	for i, right := range []bool{true, false, true, true, true} {
		s.Answer(right, time.Duration(i)*45*time.Second)
	}
	if s.Score() != 2 || s.Left(time.Minute) != 2*time.Minute || (Sprint{Wrong: 1}).Score() != 0 {
		t.Errorf("%+v", s)
	}
}

func BenchmarkNew(b *testing.B) {
	for _, about := range topic.Drilled() {
		b.Run(string(about), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				New(about, random)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
