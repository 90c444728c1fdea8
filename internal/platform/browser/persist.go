package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// AskPersisted finds out whether the browser has agreed to keep the game's data,
// and whether this is a browser on iOS, where only the Home Screen does that.
func AskPersisted(done func(persisted, onIOS bool)) {
	navigator := app.Window().Get("navigator")
	// Only Apple's browsers have this, a Mac's too.
	standalone, storage := navigator.Get("standalone"), navigator.Get("storage")
	onIOS := !standalone.IsUndefined() && TouchFirst()
	answer := app.Window().Get("Promise").Call("resolve", standalone.Truthy())
	if !standalone.Truthy() && storage.Truthy() && storage.Get("persisted").Truthy() {
		answer = storage.Call("persisted")
	}
	settle(answer, func(persisted app.Value, err error) { done(err == nil && persisted.Truthy(), onIOS) })
}
