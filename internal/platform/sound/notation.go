package sound

import (
	"math"
	"strings"
)

// A pitch is a letter and an octave, such as "A4". Everything is in D major,
// so F and C are sharp.
type pitch string

func (p pitch) hertz() float64 {
	semitonesAboveA := [...]int{0, 2, -8, -7, -5, -3, -2} // A to G; an octave starts at C
	semitones := semitonesAboveA[p[0]-'A'] + 12*(int(p[1])-'4')
	return 440 * math.Exp(math.Ln2*float64(semitones)/12)
}

// A written note is one as the score has it, timed in beats.
type written struct {
	pitch        pitch
	start, beats float64
}

// read parses a line of music. "|" separates beats, and the symbols of a beat
// share it equally: a pitch, "-" to hold the note before, or "." to rest.
func read(line string) []written {
	var notes []written
	for b, beat := range strings.Split(line, "|") {
		symbols := strings.Fields(beat)
		share := 1 / float64(len(symbols))
		for i, symbol := range symbols {
			switch symbol {
			case ".":
			case "-":
				notes[len(notes)-1].beats += share
			default:
				notes = append(notes, written{pitch(symbol), float64(b) + float64(i)*share, share})
			}
		}
	}
	return notes
}
