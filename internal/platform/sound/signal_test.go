package sound

import (
	"math"
	"math/cmplx"
	"slices"
)

func peak(samples []float32) float64 {
	return float64(max(slices.Max(samples), -slices.Min(samples)))
}

// steepest is the largest step from one sample to the next, which is what a click is.
func steepest(samples []float32) float64 {
	step := 0.0
	for i := 1; i < len(samples); i++ {
		step = max(step, math.Abs(float64(samples[i]-samples[i-1])))
	}
	return step
}

// strength is the amplitude of one frequency, through a Hann window.
func strength(samples []float32, hertz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
		sum += cmplx.Rect(window*float64(sample), 2*math.Pi*hertz*float64(i)/sampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

// strongest finds the loudest frequency in a range, to within a tenth of a semitone.
func strongest(samples []float32, low, high float64) float64 {
	var found, best float64
	for hertz := low; hertz < high; hertz *= 1.005 {
		if s := strength(samples, hertz); s > best {
			found, best = hertz, s
		}
	}
	return found
}

func between(samples []float32, from, to float64) []float32 {
	return samples[samplesIn(from):samplesIn(to)]
}
