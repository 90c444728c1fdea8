package worker

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/generator"
)

func lastReply(t *testing.T, message string) Reply {
	t.Helper()
	var last string
	answer(message, rand.New(rand.NewPCG(1, 2)), func(text string) { last = text })
	var reply Reply
	if err := json.Unmarshal([]byte(last), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestOddsCrossAsPercentages(t *testing.T) {
	position, err := board.NewPosition(board.Size{Width: 5, Height: 1}, 1, []int8{-1, 1, -1, -1, -1})
	if err != nil {
		t.Fatal(err)
	}
	reply := lastReply(t, encode(About(Odds, position)))
	if want := []byte{50, NoChance, 50, 0, 0}; !slices.Equal(reply.Percents, want) || reply.Approximate {
		t.Errorf("got %+v, want exactly %v", reply, want)
	}
}

func TestNoDoubtIsRoundedToACertainty(t *testing.T) {
	for chance, want := range map[float64]byte{0: 0, 1e-9: 1, 0.334: 33, 0.9999: 99, 1: 100} {
		if got := percent(chance); got != want {
			t.Errorf("%v shows as %d, want %d", chance, got, want)
		}
	}
}

func TestDeal(t *testing.T) {
	job := Job{Task: Deal, Level: engine.Beginner(), At: 40, Logic: generator.Patterns}
	layout, err := engine.NewLayout(job.Level.Size, lastReply(t, encode(job)).Mines)
	if err != nil || generator.Grade(layout, job.At) != generator.Patterns {
		t.Errorf("the board is not of the grade asked for (%v)", err)
	}
	job.Level, job.At = engine.Level{Size: board.Size{Width: 2, Height: 2}, Mines: 1}, 0
	if reply := lastReply(t, encode(job)); reply.Mines != nil || reply.Failed {
		t.Errorf("an impossible board gives %+v", reply)
	}
}

func TestAGarbledJobFails(t *testing.T) {
	if !lastReply(t, "{").Failed {
		t.Error("it was answered")
	}
}
