package history

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/store"
)

func TestAGameHeldByAClosedTabIsListedAndThenStored(t *testing.T) {
	d := newDevice(t)
	d.Hold(ending(Lost, "", 1), []byte("moves"))
	d.Hold(ending(Lost, "bad-luck", 1), []byte("moves"))
	d.Hold(ending(Won, "", 2), []byte("after an undo"))
	want := ending(Lost, "bad-luck", 1)
	for _, when := range []string{"held", "stored"} {
		if got := d.games(); *got[0] != want || d.replay(want) != "moves" || !strings.Contains(d.backup(), "bW92ZXM=") {
			t.Errorf("%s: the game is %+v, with the replay %q", when, got[0], d.replay(want))
		}
		d.finish(game(3), nil)
	}
	if len(d.games()) != 2 || len(d.storage) > 0 {
		t.Errorf("%d games, and still held: %q", len(d.games()), d.storage)
	}
}

func TestWithNoRoomAtAllResultsAndARecordsReplayWait(t *testing.T) {
	for name, quota := range map[string]int{"no result fits": 1, "no replay fits": 500} {
		d := newDevice(t)
		d.db.quota = quota
		d.setRecord(game(0))
		for n := range 3 {
			d.finish(game(n), kilobyte)
		}
		if len(d.games()) != 3 || d.replay(game(0)) == "" || d.replay(game(1)) != "" {
			t.Errorf("%s: %d games, and held: %q", name, len(d.games()), d.storage)
		}
		d.wantTold(store.Full)

		d.db.quota = 0
		d.finish(game(3), nil)
		if waiting := d.local.Pending.IDs(); len(waiting) > 0 || len(d.games()) != 4 || d.replay(game(0)) == "" {
			t.Errorf("%s: with room again there are %d games, and %q wait", name, len(d.games()), waiting)
		}
	}
}

func TestOnlySoManyGamesWaitForABlockedDatabase(t *testing.T) {
	d := newDevice(t)
	d.db.broken = errors.New("blocked")
	for n := range mostPending {
		d.Hold(game(n), nil)
	}
	d.finish(game(mostPending), nil)
	if got := len(d.local.Pending.IDs()); got != mostPending {
		t.Errorf("%d games wait", got)
	}
}

func TestASpoiledPendingGameIsSetAside(t *testing.T) {
	const spoiled = `{"v":1,"result":"a ?"}`
	d := newDevice(t)
	d.storage["go-minesweeper:pending:a"] = spoiled
	if len(d.games()) != 0 || !slices.Equal(d.storage.Keys(), []string{"go-minesweeper:spoiled:pending:a:1"}) {
		t.Errorf("stored %q", d.storage)
	}
}

func TestAPendingLossStandsWhenItsGameIsLeftAfterAnUndo(t *testing.T) {
	d := newDevice(t)
	want := ending(Lost, "bad-luck", 1)
	d.Hold(want, []byte("moves"))
	d.finish(ending(Abandoned, "", 2), []byte("after an undo"))
	if got := d.games(); len(got) != 1 || *got[0] != want || d.replay(want) != "moves" {
		t.Errorf("the game is %+v, with the replay %q", got[0], d.replay(want))
	}
}
