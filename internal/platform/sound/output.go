package sound

import (
	"minesweeper/internal/platform/browser"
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

func openOutput(g gains, changed func()) *output {
	o := &output{gains: g, tones: map[tone]browser.Clip{}}
	o.connect(changed)
	return o
}

func (o *output) connect(changed func()) {
	o.Audio = browser.OpenAudio(changed)
	o.effectsBus, o.musicBus = o.NewBus(o.gains.effects), o.NewBus(o.gains.music)
}

// reopen replaces the audio, and keeps the clips. Its clock starts again at 0.
func (o *output) reopen(changed func()) {
	o.Close()
	o.connect(changed)
}

// renderNext renders one more take, so that a move has only to start it. It
// reports false when there is none left.
func (o *output) renderNext() bool {
	for outcome, takes := range cues {
		if len(o.takes[outcome]) < len(takes) {
			o.renderTake(play.Outcome(outcome))
			return true
		}
	}
	return false
}

func (o *output) renderTake(outcome play.Outcome) {
	take := cues[outcome][len(o.takes[outcome])]
	o.takes[outcome] = append(o.takes[outcome], o.NewClip(mix(take), sampleRate))
}

func (o *output) setGains(g gains) {
	if g != o.gains {
		o.gains = g
		o.Fade(o.effectsBus, g.effects)
		o.Fade(o.musicBus, g.music)
	}
}

func (o *output) playCue(outcome play.Outcome) {
	turn := o.turns[outcome] % len(cues[outcome])
	if turn == len(o.takes[outcome]) {
		o.renderTake(outcome)
	}
	o.Play(o.takes[outcome][turn], o.effectsBus, 0)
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
