package sound

// The music is Pachelbel's Canon in D, for a bass and three harps.
const (
	secondsPerBeat = 60.0 / 56
	beatsPerRound  = 8
	voices         = 3

	// ground is what the bass plays in every round.
	ground = "D3 | A2 | B2 | F2 | G2 | D2 | G2 | A2"
)

// melody has one line for each round. The first is a rest, so that the bass
// begins alone. Ten of Pachelbel's follow, and the last three are this
// arrangement's way back down to the beginning.
var melody = [...]string{
	".",
	"F5 | E5 | D5 | C5 | B4 | A4 | B4 | C5",
	"D5 | C5 | B4 | A4 | G4 | F4 | G4 | E4",
	"D4 F4 | A4 G4 | F4 D4 | F4 E4 | D4 B3 | D4 A4 | G4 B4 | A4 G4",
	"F4 D4 | E4 C5 | D5 F5 | A5 A4 | B4 G4 | A4 F4 | D4 D5 | D5 - - C5",
	`D5 C5 D5 D4 | C4 A4 E4 F4 | D4 D5 C5 B4 | C5 F5 A5 B5 |
	 G5 F5 E5 G5 | F5 E5 D5 C5 | B4 A4 G4 F4 | E4 G4 F4 E4`,
	`D4 E4 F4 G4 | A4 E4 A4 G4 | F4 B4 A4 G4 | A4 G4 F4 E4 |
	 D4 B3 B4 C5 | D5 C5 B4 A4 | G4 F4 E4 B4 | A4 B4 A4 G4`,
	"F4 F5 | E5 | . D5 | F5 | B5 | A5 | B5 | C6",
	"D6 D5 | C5 | . B4 | D5 | D5 | - D5 | D5 G5 | E5 A5",
	`A5 - F5 G5 A5 - F5 G5 | A5 A4 B4 C5 D5 E5 F5 G5 | F5 - D5 E5 F5 - F4 G4 | A4 B4 A4 G4 A4 F4 G4 A4 |
	 G4 - B4 A4 G4 - F4 E4 | F4 E4 D4 E4 F4 G4 A4 B4 | G4 - B4 A4 B4 - C5 D5 | A4 B4 C5 D5 E5 F5 G5 A5`,
	`F5 - D5 E5 F5 - E5 D5 | E5 C5 D5 E5 F5 E5 D5 C5 | D5 - B4 C5 D5 - D4 E4 | F4 G4 F4 E4 F4 D5 C5 D5 |
	 B4 - D5 C5 B4 - A4 G4 | A4 G4 F4 G4 A4 B4 C5 D5 | B4 - D5 C5 D5 - C5 B4 | C5 D5 E5 D5 C5 D5 B4 C5`,
	"D5 A4 | C5 E5 | F5 D5 | C5 A4 | B4 D5 | F5 D5 | B4 D5 | E5 C5",
	"D5 | A4 | F4 | A4 | G4 | A4 | D5 | A4",
	"F4 | E4 | D4 | C4 | B3 | D4 | D4 | C4",
}

// canonRound returns the notes of a round, counted from 0 and timed from its
// start. Each voice plays what the one before it played a round earlier. The
// melody is a circle, so the music has no end at which to cut.
func canonRound(round int) []note {
	var notes []note
	for _, w := range read(ground) {
		notes = append(notes, w.playedOn(bass, 0.1))
	}
	for voice := range min(voices, round+1) {
		for _, w := range read(melody[(round-voice)%len(melody)]) {
			// Quick notes are lighter, so that the runs stay in the background.
			notes = append(notes, w.playedOn(harp, 0.045+0.025*min(w.beats, 1)))
		}
	}
	return notes
}

func (w written) playedOn(instrument *timbre, level float64) note {
	const ring = 0.3 // seconds by which a note overlaps the next
	return note{w.start * secondsPerBeat, tone{instrument, w.pitch, w.beats*secondsPerBeat + ring, level}}
}
