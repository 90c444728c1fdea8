package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// settle calls done with the outcome of a promise.
func settle(promise app.Value, done func(app.Value, error)) {
	var kept, broken app.Func
	finish := func(value app.Value, err error) {
		kept.Release()
		broken.Release()
		done(value, err)
	}
	kept = callback(func(args []app.Value) { finish(args[0], nil) })
	broken = callback(func(args []app.Value) {
		// The reason may be any value, even undefined.
		finish(nil, errors.New(app.Window().Call("String", args[0]).String()))
	})
	promise.Call("then", kept, broken)
}

// dismiss ignores the outcome of a promise. A refusal that nobody catches would be logged.
func dismiss(promise app.Value) { settle(promise, func(app.Value, error) {}) }
