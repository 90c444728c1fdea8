package browsertest

import "testing"

// countWakeUps counts the timers and frame callbacks that fire, and gives the test timers of its own.
var countWakeUps = beforeLoad(`{
	window.wakeUps = 0;
	const unwatched = setTimeout.bind(window);
	window.sleep = ms => new Promise(done => unwatched(done, ms));
	for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
		const set = window[name].bind(window);
		window[name] = (call, ...rest) => set((...args) => { wakeUps++; call(...args); }, ...rest);
	}
}`)

// wantIdle waits for a stretch longer than the clock's tick in which nothing runs.
func (tb *tab) wantIdle() {
	tb.t.Helper()
	tb.waitFor(`(async before => {
		await sleep(1500);
		return wakeUps === before && !document.getAnimations().some(animation => animation.playState === "running");
	})(wakeUps)`)
}

func TestNothingRunsWhileTheClockStands(t *testing.T) {
	t.Parallel()
	tb := newTab(t, countWakeUps)
	tb.open(boardLink(ones))
	tb.wantIdle()

	tb.leftClick(1, 1)
	if !eval[bool](tb, `(async before => { await sleep(1500); return wakeUps > before; })(wakeUps)`) {
		t.Fatal("the running clock is not counted, so nothing would be")
	}
	tb.key("p")
	tb.wantIdle()

	tb.key("p")
	tb.leftClick(2, 2)
	tb.find(readout("verdict"))
	tb.wantIdle()
}
