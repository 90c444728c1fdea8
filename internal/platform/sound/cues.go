package sound

import "minesweeper/internal/play"

// A cue is the sound of one move.
type cue []note

// cues holds the takes of each outcome, which are played in turn so that a run
// of quick moves does not hammer on one note. The frequent ones are short and
// soft, and keep to the pentatonic scale, which suits any bar of the music.
var cues = [...][]cue{
	play.Opened: {
		run(mallet, 0, 0.08, 0.2, "A4"),
		run(mallet, 0, 0.08, 0.19, "B4"),
		run(mallet, 0, 0.08, 0.2, "A4"),
		run(mallet, 0, 0.08, 0.21, "F4"),
	},
	play.Flooded: {run(mallet, 0.04, 0.2, 0.15, "D4", "A4", "D5", "F5")},
	play.Chorded: {
		run(mallet, 0.012, 0.1, 0.14, "A4", "D5"),
		run(mallet, 0.012, 0.1, 0.14, "B4", "E5"),
	},
	play.Flagged:    {run(bell, 0.035, 0.08, 0.15, "E5", "A5")},
	play.Unmarked:   {run(mallet, 0.035, 0.07, 0.15, "E5", "A4")},
	play.Questioned: {run(harp, 0.06, 0.09, 0.17, "D5", "E5")},
	play.Undone:     {run(harp, 0.045, 0.11, 0.15, "F5", "D5", "A4")},
	play.Won:        {run(bell, 0.09, 0.9, 0.14, "D5", "F5", "A5", "D6")},
	play.Lost: {{
		{0, tone{rumble, "D4", 0.8, 0.3}},
		{0, tone{mallet, "D2", 0.5, 0.16}},
	}},
}

// run strikes pitches one after another, gap seconds apart.
func run(instrument *timbre, gap, length, level float64, pitches ...pitch) cue {
	notes := make(cue, len(pitches))
	for i, p := range pitches {
		notes[i] = note{float64(i) * gap, tone{instrument, p, length, level}}
	}
	return notes
}
