package browsertest

import (
	"fmt"
	"time"
)

// steeredTime lets a test move the page's monotonic clock, and stamp input
// events. That clock starts an hour in, so that there is a past to stamp them with.
var steeredTime = beforeLoad(`{
	window.steered = {shift: 3600e3, stamp: null};
	const now = performance.now.bind(performance);
	const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
	performance.now = () => now() + steered.shift;
	Object.defineProperty(Event.prototype, "timeStamp", {
		get() { return steered.stamp ?? stamp.call(this) + steered.shift; },
	});
}`)

// stampEvents gives this timestamp to every event from now on.
func (tb *tab) stampEvents(at time.Duration) {
	tb.t.Helper()
	tb.run(fmt.Sprintf(`steered.stamp = %d`, at.Milliseconds()))
}

// backdate makes the events of an action seem to have happened earlier.
func (tb *tab) backdate(by time.Duration, act func()) {
	tb.t.Helper()
	tb.run(fmt.Sprintf(`steered.stamp = performance.now() - %d`, by.Milliseconds()))
	act()
	tb.run(`steered.stamp = null`)
}

// skip moves the monotonic clock on with no timer firing meanwhile, as sleep does.
func (tb *tab) skip(gap time.Duration) {
	tb.t.Helper()
	tb.run(fmt.Sprintf(`steered.shift += %d`, gap.Milliseconds()))
}

// wantClockFrom checks that the clock shows at least so much, and less than ten
// minutes more, which leaves room for any real time that the test has taken.
func (tb *tab) wantClockFrom(least time.Duration) {
	tb.t.Helper()
	seconds := eval[int](tb, tb.find(readout("clock"))+`.textContent.split(":").reduce((sum, part) => sum * 60 + Number(part), 0)`)
	if got := time.Duration(seconds) * time.Second; got < least || got >= least+10*time.Minute {
		tb.t.Fatalf("the clock shows %v, want %v or a little more", got, least)
	}
}

// startingAt sets the date at which each page of the tab loads.
func startingAt(date time.Time) option {
	return beforeLoad(fmt.Sprintf(`{
		const now = Date.now, shift = %d - now();
		Date = class extends Date {
			constructor(...given) { super(...(given.length ? given : [now() + shift])); }
			static now() { return now() + shift; }
		};
	}`, date.UnixMilli()))
}
