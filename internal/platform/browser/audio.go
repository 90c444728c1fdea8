package browser

import (
	"encoding/binary"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Audio is a Web Audio context. If the browser has none, or once any call
// throws, it never runs and its methods do nothing.
type Audio struct {
	context app.Value // nil after a failure
	running bool
}

// Bus is a volume control, through which clips reach the speakers.
type Bus struct{ node app.Value }

// Clip is a sound that the browser holds, ready to play.
type Clip struct{ buffer app.Value }

// AudioAllowed reports whether the player has used the page yet. Until then, a
// browser refuses to start audio, and complains in the console.
func AudioAllowed() bool {
	activation := app.Window().Get("navigator").Get("userActivation")
	return !activation.Truthy() || activation.Get("hasBeenActive").Bool()
}

// AudioOpensQuietly reports whether audio may be opened before a gesture with no
// complaint in the console. Firefox, which alone has this question, complains.
func AudioOpensQuietly() bool {
	navigator := app.Window().Get("navigator")
	return !navigator.Get("getAutoplayPolicy").Truthy() || navigator.Call("getAutoplayPolicy", "audiocontext").String() == "allowed"
}

// AfterPaint calls back once, when the next frame has been drawn.
func AfterPaint(painted func()) {
	var frame, task app.Func
	task = app.FuncOf(func(app.Value, []app.Value) any {
		frame.Release()
		task.Release()
		painted()
		return nil
	})
	// An animation frame comes just before the paint, so a task that it sets comes after.
	frame = app.FuncOf(func(app.Value, []app.Value) any { return app.Window().Call("setTimeout", task) })
	app.Window().Call("requestAnimationFrame", frame)
}

// OpenAudio can block for a tenth of a second. It calls changed, later,
// whenever the audio starts or stops running.
func OpenAudio(changed func()) (a *Audio) {
	a = &Audio{}
	defer a.survive()
	// Ambient sound obeys the silent switch, and mixes with that of other apps.
	if session := app.Window().Get("navigator").Get("audioSession"); session.Truthy() {
		session.Set("type", "ambient")
	}
	a.context = app.Window().Get("AudioContext").New()
	ListenOn(Element{a.context}, "statechange", func(Event) {
		a.readState()
		changed()
	})
	a.readState()
	return a
}

// survive, when deferred, turns an exception into lasting silence.
func (a *Audio) survive() {
	if recover() != nil {
		a.context, a.running = nil, false
	}
}

func (a *Audio) readState() {
	a.running = a.context != nil && a.context.Get("state").String() == "running"
}

// Running reports whether a clip that is played now would be heard now.
func (a *Audio) Running() bool { return a.running }

// Resume asks for the audio to run. Safari agrees only inside a gesture.
func (a *Audio) Resume() { a.request("resume") }

// Suspend stops the audio clock, and lets the device rest.
func (a *Audio) Suspend() { a.request("suspend") }

// Close ends the audio for good. Its clips can still be played by another.
func (a *Audio) Close() {
	a.request("close")
	a.context, a.running = nil, false
}

func (a *Audio) request(method string) {
	if a.context == nil {
		return
	}
	defer a.survive()
	dismiss(a.context.Call(method))
}

// Now reads the audio clock, in seconds.
func (a *Audio) Now() float64 {
	if a.context == nil {
		return 0
	}
	return a.context.Get("currentTime").Float()
}

// NewBus makes a bus that multiplies its clips by gain.
func (a *Audio) NewBus(gain float64) (bus Bus) {
	if a.context == nil {
		return bus
	}
	defer a.survive()
	bus.node = a.context.Call("createGain")
	bus.node.Get("gain").Set("value", gain)
	bus.node.Call("connect", a.context.Get("destination"))
	return bus
}

// Fade takes a bus to a new gain quickly, but without the click of a jump.
func (a *Audio) Fade(bus Bus, gain float64) {
	const timeConstant = 0.01
	if a.context == nil {
		return
	}
	defer a.survive()
	bus.node.Get("gain").Call("setTargetAtTime", gain, a.Now(), timeConstant)
}

// NewClip hands the browser one channel of samples, rate to the second.
func (a *Audio) NewClip(samples []float32, rate int) (clip Clip) {
	if a.context == nil {
		return clip
	}
	defer a.survive()
	raw := make([]byte, 4*len(samples))
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(raw[4*i:], math.Float32bits(sample))
	}
	bytes := app.Window().Get("Uint8Array").New(len(raw))
	app.CopyBytesToJS(bytes, raw)
	clip.buffer = a.context.Call("createBuffer", 1, len(samples), rate)
	clip.buffer.Call("copyToChannel", app.Window().Get("Float32Array").New(bytes.Get("buffer")), 0)
	return clip
}

// Play starts a clip at a time on the audio clock, or at once if that is past.
func (a *Audio) Play(clip Clip, bus Bus, at float64) {
	if a.context == nil {
		return
	}
	defer a.survive()
	source := a.context.Call("createBufferSource")
	source.Set("buffer", clip.buffer)
	source.Call("connect", bus.node)
	source.Call("start", at)
}
