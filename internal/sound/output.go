package sound

import (
	"minesweeper/internal/browser"
	"minesweeper/internal/play"
)

// gains are what the two kinds of sound are multiplied by.
type gains struct{ effects, music float64 }

// An output is the browser's audio, with the clips that it has been given.
type output struct {
	*browser.Audio
	effectsBus, musicBus browser.Bus
	gains                gains

	takes [len(cues)][]browser.Clip
	turns [len(cues)]int
	tones map[tone]browser.Clip
}

// openOutput renders every cue, so that a move has only to start one.
func openOutput(g gains, changed func()) *output {
	audio := browser.OpenAudio(changed)
	o := &output{
		Audio:      audio,
		effectsBus: audio.NewBus(g.effects),
		musicBus:   audio.NewBus(g.music),
		gains:      g,
		tones:      map[tone]browser.Clip{},
	}
	for outcome, takes := range cues {
		for _, take := range takes {
			o.takes[outcome] = append(o.takes[outcome], o.NewClip(mix(take), sampleRate))
		}
	}
	return o
}

func (o *output) setGains(g gains) {
	if g != o.gains {
		o.gains = g
		o.Fade(o.effectsBus, g.effects)
		o.Fade(o.musicBus, g.music)
	}
}

func (o *output) playCue(outcome play.Outcome) {
	takes := o.takes[outcome]
	o.Play(takes[o.turns[outcome]%len(takes)], o.effectsBus, 0)
	o.turns[outcome]++
}

// playNote renders each tone of the music when it first comes up.
func (o *output) playNote(n note) {
	clip, ok := o.tones[n.tone]
	if !ok {
		clip = o.NewClip(n.render(), sampleRate)
		o.tones[n.tone] = clip
	}
	o.Play(clip, o.musicBus, n.at)
}
