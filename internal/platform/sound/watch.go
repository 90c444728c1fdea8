package sound

import "time"

// leastWatch is how long a working audio clock is given to move.
const leastWatch = 200 * time.Millisecond

// A clockWatch finds out audio that is back from the background in name only:
// iOS may say that it runs, while its clock stands still and nothing is heard.
type clockWatch struct {
	live    bool // the audio says that it runs, and the page is in sight
	wasLive bool
	armed   bool
	since   time.Duration
	reading float64
}

// turn notes that the audio has become live, or has ceased to be. Its first
// start is not watched, since a wireless speaker can take long over that.
func (w *clockWatch) turn(live bool, now time.Duration, clock float64) {
	*w = clockWatch{live: live, wasLive: w.wasLive || live, armed: live && w.wasLive, since: now, reading: clock}
}

// frozen gives one verdict on each return, as soon as it can.
func (w *clockWatch) frozen(now time.Duration, clock float64) bool {
	if !w.armed || now-w.since < leastWatch {
		return false
	}
	// A clock may get a few blocks of samples further before it sticks.
	frozen := clock-w.reading < leastWatch.Seconds()/4
	w.armed = false
	if frozen {
		*w = clockWatch{} // What replaces the audio makes a first start.
	}
	return frozen
}
