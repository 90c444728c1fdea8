package sound

import (
	"cmp"
	"math"
	"slices"
	"testing"
)

func inOrder(notes []note) []note {
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return notes
}

func TestStallsLeaveTheMusicUnchanged(t *testing.T) {
	steady := inOrder(perform(loopSeconds+lookahead, feedInterval.Seconds()))
	stalled := inOrder(perform(loopSeconds, feedInterval.Seconds()+1.5))
	for i, got := range stalled {
		if want := steady[i]; got.tone != want.tone || math.Abs(got.at-want.at) > 1e-6 {
			t.Fatalf("note %d is %v, want %v", i, got, want)
		}
	}
}

func TestTheMusicGoesOnAfterAPause(t *testing.T) {
	const later = 600
	var s sequencer
	s.due(0)
	var pitches []pitch
	for _, n := range s.due(later) {
		if n.at < later {
			t.Errorf("%s is due in the past, at %.2f s", n.pitch, n.at)
		}
		pitches = append(pitches, n.pitch)
	}
	if want := []pitch{"B2", "F2"}; !slices.Equal(pitches, want) {
		t.Errorf("went on with %v, want %v", pitches, want)
	}
}
