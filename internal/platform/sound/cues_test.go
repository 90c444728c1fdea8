package sound

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"minesweeper/internal/play"
)

// renderedCues yields every take of every outcome.
func renderedCues() iter.Seq2[string, []float32] {
	return func(yield func(string, []float32) bool) {
		for outcome, takes := range cues {
			for i, take := range takes {
				if !yield(fmt.Sprintf("outcome %d, take %d", outcome, i), mix(take)) {
					return
				}
			}
		}
	}
}

func TestEveryOutcomeHasASoundOfItsOwn(t *testing.T) {
	var heard [][]float32
	for outcome := play.Opened; outcome <= play.Undone; outcome++ {
		if len(cues[outcome]) == 0 {
			t.Fatalf("outcome %d has no cue", outcome)
		}
		samples := mix(cues[outcome][0])
		if level := peak(samples); level < 0.08 {
			t.Errorf("outcome %d peaks at only %.3f", outcome, level)
		}
		if slices.ContainsFunc(heard, func(other []float32) bool { return slices.Equal(other, samples) }) {
			t.Errorf("outcome %d sounds like an earlier one", outcome)
		}
		heard = append(heard, samples)
	}
}

func TestCuesStartAndEndWithoutAClick(t *testing.T) {
	edge := samplesIn(0.0003)
	for name, samples := range renderedCues() {
		if level := max(peak(samples[:edge]), peak(samples[len(samples)-edge:])); level > peak(samples)/50 {
			t.Errorf("%s has an edge of %.4f", name, level)
		}
	}
}

func TestCuesEndBeforeTheAudioRests(t *testing.T) {
	for name, samples := range renderedCues() {
		if len(samples) > samplesIn(restDelay.Seconds()) {
			t.Errorf("%s lasts %d samples", name, len(samples))
		}
	}
}

// flurry is three seconds of one outcome, a move every gap seconds.
func flurry(outcome play.Outcome, gap float64) []note {
	var notes []note
	for move := range int(3 / gap) {
		takes := cues[outcome]
		if move%2 == 1 && (outcome == play.Won || outcome == play.Lost) {
			takes = cues[play.Undone] // a game cannot end twice running
		}
		for _, n := range takes[move%len(takes)] {
			notes = append(notes, note{n.at + float64(move)*gap, n.tone})
		}
	}
	return notes
}

func TestNothingClipsAtFullVolume(t *testing.T) {
	music := peak(recording())
	for outcome := play.Opened; outcome <= play.Undone; outcome++ {
		// Tails add up most when they are in phase, so try many speeds, from 10 to 20 moves a second.
		effects := 0.0
		for gap := 0.05; gap <= 0.1; gap += 0.0023 {
			effects = max(effects, peak(mix(flurry(outcome, gap))))
		}
		if total := (music + effects) * gainAt(1); total > 0.9 {
			t.Errorf("outcome %d over the loudest music reaches %.2f of full scale", outcome, total)
		}
	}
}
