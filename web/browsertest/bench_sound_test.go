package browsertest

import "testing"

// timedAudio notes when Web Audio is opened, and for how long that blocks the page.
var timedAudio = beforeLoad(`{
	const audio = window.audio = {};
	window.AudioContext = class extends AudioContext {
		constructor() {
			const start = performance.now();
			super();
			Object.assign(audio, {start, blocked: performance.now() - start});
		}
	};
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (at) {
		audio.heard ??= performance.now();
		start.call(this, at);
	};
	addEventListener("mouseup", () => audio.moved ??= performance.now(), {capture: true});
}`)

// The player looks at the board for a second, as one does before a first click.
func BenchmarkOpeningTheAudio(b *testing.B) {
	measured := samples{}
	var longest float64 // the first, for which the browser starts its audio process
	for b.Loop() {
		for range 7 {
			tb := newTab(b, timedAudio)
			tb.open("#level=expert")
			tb.run(`new Promise(done => setTimeout(done, 1000))`)
			tb.leftClick(15, 8)
			tb.waitFor(`audio.heard`)
			blocked := eval[float64](tb, `audio.blocked`)
			longest = max(longest, blocked)
			measured.add("open-ms", blocked)
			measured.add("open-after-move-ms", eval[float64](tb, `audio.start > audio.moved ? audio.blocked : 0`))
			measured.add("move-to-sound-ms", eval[float64](tb, `audio.heard - audio.moved`))
			tb.close()
		}
	}
	measured.report(b)
	b.ReportMetric(longest, "longest-open-ms")
}
