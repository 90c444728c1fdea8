package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Share hands a text and a link to a phone's share sheet, or else copies them, and
// says whether they were copied. It must be called from a click.
func Share(title, text, url string, done func(copied bool)) {
	navigator := app.Window().Get("navigator")
	switch {
	case TouchFirst() && navigator.Get("share").Truthy():
		settle(navigator.Call("share", map[string]any{"title": title, "text": text, "url": url}), func(app.Value, error) { done(false) })
	case navigator.Get("clipboard").Truthy():
		settle(navigator.Get("clipboard").Call("writeText", strings.TrimSpace(text+"\n"+url)), func(_ app.Value, err error) { done(err == nil) })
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
