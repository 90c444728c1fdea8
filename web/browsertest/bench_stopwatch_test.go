package browsertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// stopwatch times the page's answer to an input event, and notes what it changed.
// Its listeners come before the page's own.
var stopwatch = beforeLoad(`{
	let changed = new Map(), running = null;
	const note = records => {
		for (const {type, target, attributeName} of records) {
			const element = type === "characterData" ? target.parentElement : target;
			if (element) changed.set(element, (changed.get(element) ?? new Set()).add(attributeName));
		}
		if (running && records.length) running.dom ??= performance.now() - running.start;
	};
	new MutationObserver(note).observe(document, {subtree: true, attributes: true, characterData: true, childList: true});

	const pathOf = element => element.parentElement
		? [...pathOf(element.parentElement), [...element.parentElement.children].indexOf(element)] : [];
	const rewritten = element => element && (changed.get(element)?.has(null) || rewritten(element.parentElement));
	window.takeChanges = () => {
		const changes = [...changed].filter(([element]) => element.isConnected && !rewritten(element.parentElement))
			.flatMap(([element, names]) => [...names].map(name => ({
				path: pathOf(element), name, value: name ? element.getAttribute(name) : element.innerHTML,
			})));
		changed = new Map();
		return changes;
	};

	window.timeNext = type => {
		window.lap = new Promise(done => addEventListener(type + "-begins", () => {
			const lap = running = {start: performance.now()};
			// A message posted from a frame callback arrives once that frame is painted.
			requestAnimationFrame(() => {
				const {port1, port2} = new MessageChannel();
				port1.onmessage = () => done({dom: lap.dom, frame: performance.now() - lap.start, changes: takeChanges()});
				port2.postMessage(0);
			});
		}, {once: true}));
	};
	for (const type of ["mouseup", "keydown"]) {
		addEventListener(type, () => dispatchEvent(new Event(type + "-begins")), {capture: true});
	}
}`)

// A lap is the milliseconds from an event to the end of the handler that changed the DOM, and to the next frame.
type lap struct {
	DOM     float64         `json:"dom"`
	Frame   float64         `json:"frame"`
	Changes json.RawMessage `json:"changes"`
}

// A gesture is an input in two parts, of which the second sends the event that is timed.
type gesture struct {
	event         string
	begin, finish func(*tab)
}

func clickOn(column, row int) gesture {
	var at point
	return gesture{
		event:  "mouseup",
		begin:  func(tb *tab) { at = tb.cell(column, row); tb.move(at); tb.down(left, at) },
		finish: func(tb *tab) { tb.up(left, at) },
	}
}

// keyPress holds the key until the frame is painted, as any finger does.
func keyPress(key string) gesture {
	return gesture{event: "keydown", begin: func(*tab) {}, finish: func(tb *tab) {
		release := tb.holdDown(tb.findKey(key, func(k *kb.Key) bool { return k.Key == key }), 0)
		tb.run(`lap`)
		release()
	}}
}

// rest lets renders, animations and writes end, as they do between a player's moves.
func (tb *tab) rest() {
	tb.t.Helper()
	tb.settle()
	tb.run(`new Promise(done => setTimeout(done, 60))`)
}

// timeFinish ends a gesture that has begun.
func (tb *tab) timeFinish(g gesture) lap {
	tb.t.Helper()
	tb.rest()
	tb.run(fmt.Sprintf(`timeNext(%q)`, g.event))
	g.finish(tb)
	timed := eval[lap](tb, `lap`)
	if string(timed.Changes) == "[]" {
		tb.t.Fatal("the input changed nothing")
	}
	return timed
}

// timeUntil runs a script, and returns the milliseconds until a frame has shown a match.
func (tb *tab) timeUntil(script, selector string) float64 {
	tb.t.Helper()
	return eval[float64](tb, fmt.Sprintf(`(async () => {
		const start = performance.now();
		%s;
		do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
		while (!document.querySelector(%q));
		return performance.now() - start;
	})()`, script, selector))
}

// samples gathers measurements by name, to report their medians.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) median(name string) float64 {
	sorted := slices.Sorted(slices.Values(s[name]))
	return sorted[len(sorted)/2]
}

func (s samples) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for name := range s {
		b.ReportMetric(s.median(name), name)
	}
}
