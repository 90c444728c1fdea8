package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Copy puts a text on the clipboard, and says whether it could. It must be called from a click.
func Copy(text string, done func(copied bool)) {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		settle(clipboard.Call("writeText", text), func(_ app.Value, err error) { done(err == nil) })
	} else {
		done(false)
	}
}

// Received is given files or else a text. It is given neither if there is nothing, or the browser refuses.
type Received func(files []File, text string)

// then goes on with the value of a promise, if it has one.
func (done Received) then(promise app.Value, next func(app.Value)) {
	settle(promise, func(value app.Value, err error) {
		if err != nil || !value.Truthy() {
			done(nil, "")
		} else {
			next(value)
		}
	})
}

// ReadClipboard prefers a picture to a text. It must be called from a click.
func ReadClipboard(done Received) {
	clipboard := app.Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get("read").Truthy() {
		done(nil, "")
		return
	}
	done.then(clipboard.Call("read"), func(items app.Value) {
		if items.Length() == 0 {
			done(nil, "")
			return
		}
		item, kind := items.Index(0), "text/plain"
		if item.Get("types").Call("includes", "image/png").Bool() {
			kind = "image/png"
		}
		done.then(item.Call("getType", kind), func(blob app.Value) {
			if kind == "image/png" {
				done([]File{{app.Window().Get("File").New([]any{blob}, "")}}, "")
			} else {
				done.then(blob.Call("text"), func(text app.Value) { done(nil, text.String()) })
			}
		})
	})
}

// TakeShared gives, once, what the service worker has kept from a share sheet.
func TakeShared(done Received) {
	caches := app.Window().Get("caches")
	if !caches.Truthy() {
		done(nil, "")
		return
	}
	scope := Address()[:strings.LastIndex(Address(), "/")+1]
	name := "minesweeper-shared " + scope // as in sw.js
	done.then(caches.Call("match", scope+"share", map[string]any{"cacheName": name}), func(response app.Value) {
		done.then(response.Call("formData"), func(form app.Value) {
			dismiss(caches.Call("delete", name))
			if file := form.Call("get", "file"); file.Type() == app.TypeObject && file.Get("size").Int() > 0 {
				done([]File{{file}}, "")
			} else {
				done(nil, form.Call("getAll", "text").Call("concat", form.Call("getAll", "url")).Call("join", "\n").String())
			}
		})
	})
}
