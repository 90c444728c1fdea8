package lesson

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/course"
	"minesweeper/internal/course/coursetest"
	"minesweeper/internal/course/topic"
	"minesweeper/internal/locale"
)

func TestTour(t *testing.T) {
	tour := Tour()
	e := tour.Start()
	for _, step := range []struct {
		action      engine.Action
		column, row int
		want        course.Outcome
		title       string
	}{
		{engine.Open, 7, 3, course.Wrong, "That would open a mine"},
		{engine.Open, 8, 8, course.Wrong, "That cell could be a mine"},
		{engine.Flag, 8, 3, course.Wrong, "That cell cannot be a mine"},
		{engine.Open, 7, 2, course.Wrong, "The flags do not match the number"},
		{engine.Flag, 7, 3, course.Advanced, "One mine found, so the rest is safe"},
		{engine.Open, 7, 3, course.Ignored, "One mine found, so the rest is safe"},
		{engine.Open, 8, 3, course.Advanced, "A 2 touches two mines"},
		{engine.Mark, 7, 4, course.Advanced, "Open several cells at once"},
		{engine.Open, 7, 5, course.Wrong, "Safe, but try a chord"},
		{engine.Open, 6, 5, course.Advanced, "Now finish it yourself"},
	} {
		before := coursetest.Cards(e)[0].Cells
		got := e.Answer(engine.Move{Action: step.action, At: tour.Board.At(step.column, step.row)})
		card := coursetest.Cards(e)[0]
		if got != step.want || card.Title != step.title || got == course.Wrong && !slices.Equal(card.Cells, before) {
			t.Fatalf("%+v: got %d, %q, %v", step, got, card.Title, card.Cells)
		}
		coursetest.Worded(t, e)
	}
	moves := 0
	for ; e.Status() == engine.Playing; moves++ {
		way, _ := topic.AtSight(coursetest.Position(t, coursetest.Cards(e)[0]))
		if way.Topic != topic.Number {
			t.Fatal("single numbers do not clear it")
		}
		e.Answer(engine.Move{Action: engine.Open, At: way.Safe[0]})
	}
	if card := coursetest.Cards(e)[0]; card.Title != "You won" || moves < 5 || moves > 15 {
		t.Errorf("after %d moves alone: %q", moves, card.Title)
	}
}

func TestTourEndsInAWinWhateverIsPressed(t *testing.T) {
	for seed := range uint64(20) {
		random, tour := rand.New(rand.NewPCG(seed, 0)), Tour()
		e := tour.Start()
		for presses := 0; e.Status() == engine.Playing && presses < 50_000; presses++ {
			e.Answer(engine.Move{Action: engine.Action(random.IntN(4)), At: board.Cell(random.IntN(tour.Board.Cells()+2) - 1)})
		}
		if cells := coursetest.Cards(e)[0].Cells; e.Status() != engine.Won || slices.Contains(cells, engine.Covered) {
			t.Fatalf("seed %d: %v, %v", seed, e.Status(), cells)
		}
	}
}

func TestTourSpeaksOfThePlayersDevice(t *testing.T) {
	for device, want := range map[course.Device]string{course.Mouse: "right-click it", course.Touch: "hold it", course.Flagging: "tap it", course.Keys: "press F"} {
		card := Tour().Start().Cards(locale.Default(), device)[0]
		if !strings.Contains(card.Text, want) || !strings.HasSuffix(card.Spoken, "Ringed: the 1 at column 6 row 2. Striped: column 7 row 3.") {
			t.Errorf("%s: %q", device, card.Spoken)
		}
	}
}

func TestRunningOutOfClicksResetsTheBoard(t *testing.T) {
	speed, _ := Load("speed")
	step := speed.Steps[1]
	e := step.Start()
	start := coursetest.Cards(e)[0]
	e.Answer(engine.Move{At: step.Board.At(2, 3)})
	if text := coursetest.Cards(e)[0].Text; !strings.HasSuffix(text, "Clicks left: 1.") {
		t.Error(text)
	}
	outcome := e.Answer(engine.Move{At: step.Board.At(3, 3)})
	if cards := coursetest.Cards(e); outcome != course.Wrong || !slices.Equal(cards[0].Cells, start.Cells) || cards[1].Text != start.Text {
		t.Errorf("got %d, %+v", outcome, cards)
	}
}
