package browser

import (
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is a file that the player picked, dropped or pasted.
type File struct{ value app.Value }

// Name is the file's name, without its folder.
func (f File) Name() string { return f.value.Get("name").String() }

// Size is the file's length in bytes.
func (f File) Size() int { return f.value.Get("size").Int() }

// read fetches the bytes from one offset up to another, or up to the end.
func (f File) read(from, to int, done func([]byte, error)) {
	settle(f.value.Call("slice", from, to).Call("arrayBuffer"), func(buffer app.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(bytesOf(app.Window().Get("Uint8Array").New(buffer)), nil)
	})
}

// ReadAt waits for the browser, so an event handler must call it from a new goroutine.
func (f File) ReadAt(buffer []byte, offset int64) (n int, err error) {
	done := make(chan struct{})
	f.read(int(offset), int(offset)+len(buffer), func(data []byte, cause error) {
		n, err = copy(buffer, data), cause
		close(done)
	})
	<-done
	if err == nil && n < len(buffer) {
		err = io.EOF
	}
	return n, err
}

func filesOf(list app.Value) []File {
	files := make([]File, list.Length())
	for i := range files {
		files[i] = File{list.Index(i)}
	}
	return files
}

// PickFiles shows the browser's file chooser. If the player cancels, done is not called.
func PickFiles(pictures bool, done func([]File)) {
	input := document().Call("createElement", "input")
	input.Set("type", "file")
	input.Set("multiple", !pictures)
	if pictures {
		input.Set("accept", "image/png,image/jpeg,image/webp")
	}
	// Safari forgets a chooser whose input is not in the page.
	input.Set("hidden", true)
	document().Get("body").Call("append", input)
	var closed app.Func
	closed = callback(func([]app.Value) {
		closed.Release()
		input.Set("onchange", nil)
		input.Set("oncancel", nil)
		input.Call("remove")
		if files := filesOf(input.Get("files")); len(files) > 0 {
			done(files)
		}
	})
	input.Set("onchange", closed)
	input.Set("oncancel", closed)
	input.Call("click")
}

// Draft is a file being written. The browser holds its parts, on disk if need
// be, so it may be larger than the wasm's memory.
type Draft struct{ parts []any }

func (d *Draft) Write(data []byte) (int, error) {
	d.parts = append(d.parts, blobOf(data))
	return len(data), nil
}

// Download offers what was written to the player.
func (d *Draft) Download(name, mimeType string) {
	urls := app.Window().Get("URL")
	url := urls.Call("createObjectURL", app.Window().Get("Blob").New(d.parts, map[string]any{"type": mimeType}))
	link := document().Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	// Safari reads the address only after the player has confirmed the download.
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), time.Minute.Milliseconds())
}

func bytesOf(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

func blobOf(data []byte) app.Value { return app.Window().Get("Blob").New([]any{arrayOf(data)}) }

func arrayOf(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}
