package sound

import (
	"testing"
	"time"
)

func TestOnlyAClockThatStandsStillAfterAReturnIsFrozen(t *testing.T) {
	for name, c := range map[string]struct {
		returned bool
		waited   time.Duration
		moved    float64
		want     bool
	}{
		"stuck":              {true, time.Second, 0, true},
		"stuck a little on":  {true, time.Second, 0.01, true},
		"running":            {true, time.Second, 0.9, false},
		"too early to tell":  {true, 50 * time.Millisecond, 0, false},
		"a slow first start": {false, time.Second, 0, false},
	} {
		var w clockWatch
		if c.returned {
			w.turn(true, 0, 0)
			w.turn(false, 5*time.Second, 5)
		}
		w.turn(true, time.Minute, 5)
		if got := w.frozen(time.Minute+c.waited, 5+c.moved); got != c.want {
			t.Errorf("%s: frozen is %t", name, got)
		}
	}
}

func TestTheMusicGoesOnAtOnceOnANewClock(t *testing.T) {
	var s sequencer
	s.due(500)
	s.restartClock()
	if notes := s.due(0); len(notes) == 0 || notes[0].at < leadIn || notes[0].at > lookahead {
		t.Errorf("the notes due are %v", notes)
	}
}
