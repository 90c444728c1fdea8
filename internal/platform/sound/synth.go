package sound

import "math"

// sampleRate is ample, as no partial reaches 5 kHz.
const sampleRate = 24000

// A timbre is the character of an instrument.
type timbre struct {
	// harmonics are the levels of the fundamental and its multiples. Without
	// any, the sound is a rumble of noise below the tone's pitch.
	harmonics []float64
	// attack is the time that the sound takes to swell, in seconds.
	attack float64
	// decay is how far the fundamental dies away over the tone, as a power of e.
	decay float64
}

var (
	mallet = &timbre{harmonics: []float64{0.85, 0.1, 0, 0.05}, attack: 0.004, decay: 4}
	bell   = &timbre{harmonics: []float64{0.75, 0.18, 0.07}, attack: 0.005, decay: 4}
	harp   = &timbre{harmonics: []float64{0.72, 0.2, 0.08}, attack: 0.014, decay: 2.4}
	// A phone's speaker cannot play the bass itself; the ear infers it from the harmonics.
	bass   = &timbre{harmonics: []float64{0.5, 0.26, 0.13, 0.07, 0.04}, attack: 0.03, decay: 1.2}
	rumble = &timbre{attack: 0.008, decay: 5}
)

// A tone is one sound of an instrument. It starts and ends in silence.
type tone struct {
	timbre *timbre
	pitch  pitch
	length float64 // in seconds
	level  float64 // roughly its peak, where 1 is full scale
}

// A note is a tone with a starting time, in seconds.
type note struct {
	at float64
	tone
}

func samplesIn(seconds float64) int { return int(seconds*sampleRate + 0.5) }

// mix renders notes together, from time 0 to the end of the last.
func mix(notes []note) []float32 {
	size := 0
	for _, n := range notes {
		size = max(size, samplesIn(n.at)+samplesIn(n.length))
	}
	mixed := make([]float32, size)
	for _, n := range notes {
		rest := mixed[samplesIn(n.at):]
		for i, sample := range n.render() {
			rest[i] += sample
		}
	}
	return mixed
}

func (t tone) render() []float32 {
	samples := make([]float32, samplesIn(t.length))
	if t.timbre.harmonics == nil {
		addRumble(samples, t.pitch.hertz(), t.level, t.timbre.decay)
	}
	for i, share := range t.timbre.harmonics {
		// Higher harmonics die sooner, as they do on a string.
		decay := t.timbre.decay * (1 + float64(i)/2)
		addSine(samples, float64(i+1)*t.pitch.hertz(), share*t.level, decay)
	}
	soften(samples, samplesIn(t.timbre.attack), len(samples)/4)
	return samples
}

// addSine adds a dying sine wave. It follows a point that spirals inwards,
// which costs one multiplication a sample in place of a sine and an exponential.
func addSine(samples []float32, hertz, level, decay float64) {
	sin, cos := math.Sincos(2 * math.Pi * hertz / sampleRate)
	shrink := 1 - decay/float64(len(samples))
	turn := complex(shrink*cos, shrink*sin)
	point := complex(level, 0)
	for i := range samples {
		samples[i] += float32(imag(point))
		point *= turn
	}
}

// addRumble adds dying noise, with the hiss above hertz filtered out.
func addRumble(samples []float32, hertz, level, decay float64) {
	follow, shrink := 2*math.Pi*hertz/sampleRate, 1-decay/float64(len(samples))
	level /= math.Sqrt(follow) // makes up for what the filter takes
	var (
		random      uint32
		once, twice float64
	)
	for i := range samples {
		random = random*1664525 + 1013904223 // the same noise each time, so its peak is known
		once += follow * (float64(int32(random))/math.MaxInt32 - once)
		twice += follow * (once - twice)
		samples[i] += float32(level * twice)
		level *= shrink
	}
}

// soften fades both ends, since a sudden edge is heard as a click.
func soften(samples []float32, attack, release int) {
	for i := range attack {
		samples[i] *= ease(float32(i) / float32(attack))
	}
	for i := range release {
		samples[len(samples)-1-i] *= ease(float32(i) / float32(release))
	}
}

func ease(x float32) float32 { return x * x * (3 - 2*x) }
