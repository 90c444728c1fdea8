package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Share hands a link to a phone's share sheet, or else copies it, and says
// whether it was copied. It must be called from a click.
func Share(title, url string, done func(copied bool)) {
	navigator := app.Window().Get("navigator")
	switch {
	case TouchFirst() && navigator.Get("share").Truthy():
		settle(navigator.Call("share", map[string]any{"title": title, "url": url}), func(app.Value, error) { done(false) })
	case navigator.Get("clipboard").Truthy():
		settle(navigator.Get("clipboard").Call("writeText", url), func(_ app.Value, err error) { done(err == nil) })
	default:
		done(false)
	}
}

// DecodeText reads a legacy encoding with the browser's tables, and reports
// whether the bytes are valid in it.
func DecodeText(encoding string, raw []byte) (text string, valid bool) {
	defer func() { valid = recover() == nil }()
	bytes := app.Window().Get("Uint8Array").New(len(raw))
	app.CopyBytesToJS(bytes, raw)
	return app.Window().Get("TextDecoder").New(encoding, map[string]any{"fatal": true}).Call("decode", bytes).String(), true
}
