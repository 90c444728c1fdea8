package sound

const (
	// lookahead is how far ahead the browser is given notes, in seconds. The
	// page can stall for nearly as long without a gap in the music.
	lookahead = 2.0
	// leadIn leaves time to render the first notes before they are due.
	leadIn = 0.1
)

// A sequencer lays the endless Canon on the audio clock, a little at a time.
type sequencer struct {
	reached float64 // the place in the music up to which notes are handed out
	offset  float64 // what turns a place in the music into a time on the clock
	rounds  int     // how many have been read
	waiting []note  // read, but not yet handed out
}

// due returns the notes that start within the lookahead, each of them once.
// After a pause the music goes on from where it was, rather than catch up.
func (s *sequencer) due(now float64) []note {
	s.offset = max(s.offset, now+leadIn-s.reached)
	s.reached = now + lookahead - s.offset
	s.readAhead()

	var due []note
	later := s.waiting[:0]
	for _, n := range s.waiting {
		if n.at < s.reached {
			due = append(due, note{n.at + s.offset, n.tone})
		} else {
			later = append(later, n)
		}
	}
	s.waiting = later
	return due
}

// restartClock makes the music go on from where it was, on a clock that starts again at 0.
func (s *sequencer) restartClock() { s.offset = -s.reached }

func (s *sequencer) readAhead() {
	const secondsPerRound = beatsPerRound * secondsPerBeat
	for ; float64(s.rounds)*secondsPerRound < s.reached; s.rounds++ {
		for _, n := range canonRound(s.rounds) {
			n.at += float64(s.rounds) * secondsPerRound
			s.waiting = append(s.waiting, n)
		}
	}
}
