package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Vibrate buzzes briefly, where the device can.
func Vibrate() {
	navigator := app.Window().Get("navigator")
	// Before the first completed touch, the call only logs a complaint.
	activation := navigator.Get("userActivation")
	if navigator.Get("vibrate").Truthy() && (!activation.Truthy() || activation.Get("hasBeenActive").Bool()) {
		navigator.Call("vibrate", 20)
	}
}

// RestartAnimations plays the CSS animations of an element and its children
// again, as if they had begun so long ago.
func (e Element) RestartAnimations(ago time.Duration) {
	animations := e.value.Call("getAnimations", map[string]any{"subtree": true})
	for i := range animations.Length() {
		animations.Index(i).Set("currentTime", ago.Milliseconds())
	}
}
