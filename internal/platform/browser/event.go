package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/input"
)

// Event is a DOM event.
type Event struct{ value app.Value }

// Type is the event's name.
func (e Event) Type() string { return e.value.Get("type").String() }

// Time is when the event happened, on the same clock as Now.
func (e Event) Time() time.Duration { return fromMillis(e.value.Get("timeStamp").Float()) }

// Target is the element that the event is aimed at.
func (e Event) Target() Element { return Element{e.value.Get("target")} }

// PreventDefault keeps the browser from acting on the event.
func (e Event) PreventDefault() { e.value.Call("preventDefault") }

// Stop keeps any later listener from hearing the event.
func (e Event) Stop() { e.value.Call("stopImmediatePropagation") }

// Modified reports whether Shift, Ctrl or Command is held.
func (e Event) Modified() bool {
	return e.value.Get("shiftKey").Truthy() || e.value.Get("ctrlKey").Truthy() || e.value.Get("metaKey").Truthy()
}

// Cancelable is false of an event that PreventDefault would only log a complaint about.
func (e Event) Cancelable() bool { return e.value.Get("cancelable").Bool() }

// Button is the mouse button that went down or up.
func (e Event) Button() input.Button { return input.Button(e.value.Get("button").Int()) }

// Held reports whether any mouse button is down.
func (e Event) Held() bool { return e.value.Get("buttons").Int() != 0 }

// Clicks counts a run of quick clicks.
func (e Event) Clicks() int { return e.value.Get("detail").Int() }

// Scripted is true of a click that no device made.
func (e Event) Scripted() bool { return e.Clicks() == 0 && !e.value.Get("isTrusted").Bool() }

// Point is where a pointer is on the screen.
func (e Event) Point() input.Point {
	return input.Point{X: e.value.Get("clientX").Float(), Y: e.value.Get("clientY").Float()}
}

// Finger reports whether a pointer event comes from a finger or a pen, and from which.
func (e Event) Finger() (id int, ok bool) {
	if e.value.Get("pointerType").String() == "mouse" {
		return 0, false
	}
	return e.value.Get("pointerId").Int(), true
}

// Pinch is how far the wheel turned with Ctrl held, which is how a trackpad's pinch comes.
func (e Event) Pinch() (pixels float64, ok bool) {
	return e.value.Get("deltaY").Float(), e.value.Get("ctrlKey").Bool()
}

// Key is the key of a keyboard event.
func (e Event) Key() input.Key {
	is := func(property string) bool { return e.value.Get(property).Truthy() }
	return input.Key{
		Key: e.value.Get("key").String(), Code: e.value.Get("code").String(),
		Shift: is("shiftKey"), Ctrl: is("ctrlKey"), Alt: is("altKey"), Meta: is("metaKey"),
	}
}

// Repeat is true of a key that is being held down.
func (e Event) Repeat() bool { return e.value.Get("repeat").Truthy() }

// Transfer is what a drop or a paste brings: files, or else text.
func (e Event) Transfer() (files []File, text string) {
	for _, property := range []string{"dataTransfer", "clipboardData"} {
		if transfer := e.value.Get(property); transfer.Truthy() {
			return filesOf(transfer.Get("files")), transfer.Call("getData", "text/plain").String()
		}
	}
	return nil, ""
}
