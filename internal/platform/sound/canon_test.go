package sound

import (
	"math"
	"strings"
	"sync"
	"testing"
)

const (
	roundSeconds = beatsPerRound * secondsPerBeat
	loopSeconds  = float64(len(melody)) * roundSeconds
)

// perform collects the notes that a player would start, timed from the first.
func perform(seconds, interval float64) []note {
	var (
		s     sequencer
		notes []note
	)
	for now := 0.0; now < seconds; now += interval {
		for _, n := range s.due(now) {
			notes = append(notes, note{n.at - leadIn, n.tone})
		}
	}
	return notes
}

// recording is the music at full volume, twice through.
var recording = sync.OnceValue(func() []float32 {
	return mix(perform(2*loopSeconds, feedInterval.Seconds()))
})

// heardAt is the first half of a beat.
func heardAt(round, beat int) []float32 {
	start := float64(round*beatsPerRound+beat) * secondsPerBeat
	return between(recording(), start, start+secondsPerBeat/2)
}

func TestTheBassPlaysTheGround(t *testing.T) {
	want := []float64{146.83, 110, 123.47, 92.5, 98, 73.42, 98, 110} // D A B F♯ G D G A
	for _, round := range []int{0, 10, len(melody)} {
		for beat, hertz := range want {
			if got := strongest(heardAt(round, beat), 60, 200); math.Abs(got/hertz-1) > 0.006 {
				t.Errorf("round %d, beat %d: the bass is at %.1f Hz, want %.1f", round, beat, got, hertz)
			}
		}
	}
}

func TestThreeVoicesTakeUpTheThemeInTurn(t *testing.T) {
	theme := []float64{739.99, 659.26, 587.33, 554.37, 493.88, 440, 493.88, 554.37} // F♯ E D C♯ B A B C♯
	for round, want := range []bool{false, true, true, true, false} {
		heard := true
		for beat, hertz := range theme {
			heard = heard && strength(heardAt(round, beat), hertz) > 0.015
		}
		if heard != want {
			t.Errorf("round %d: theme heard = %t, want %t", round, heard, want)
		}
	}
}

func TestEveryLineFillsARound(t *testing.T) {
	for _, line := range melody[1:] {
		if beats := strings.Count(line, "|") + 1; beats != beatsPerRound {
			t.Errorf("%d beats in %s", beats, line)
		}
	}
}

func TestTheLoopHasNoSeam(t *testing.T) {
	seam := between(recording(), loopSeconds-0.5, loopSeconds+0.5)
	within := between(recording(), loopSeconds-roundSeconds, loopSeconds-0.5)
	if got, usual := steepest(seam), steepest(within); got > usual {
		t.Errorf("a step of %.4f at the seam, and at most %.4f in the round before", got, usual)
	}
}

func TestTheMusicNeverFallsSilent(t *testing.T) {
	for at := 0.0; at < 2*loopSeconds; at += 0.05 {
		if level := peak(between(recording(), at, at+0.05)); level < 0.01 {
			t.Fatalf("a level of %.4f at %.2f s", level, at)
		}
	}
}
