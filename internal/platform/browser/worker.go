package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// InWorker reports whether this copy of the program runs in a Web Worker.
func InWorker() bool { return !document().Truthy() }

// Answer gives a worker's handler each message from the page, with the means to reply.
func Answer(handle func(message string, data []byte, reply func(string))) {
	reply := func(reply string) { app.Window().Call("postMessage", reply) }
	Listen("message", func(e Event) {
		if sent := e.value.Get("data"); sent.Type() == app.TypeString {
			handle(sent.String(), nil, reply)
		} else {
			handle(sent.Index(0).String(), bytesOf(sent.Index(1)), reply)
		}
	})
}

// Worker is the page's end of a Web Worker, which starts when it is first needed.
type Worker struct {
	running        app.Value
	message, fault app.Func
}

// NewWorker passes on the worker's messages, and says when it has died.
func NewWorker(receive func(message string), died func()) *Worker {
	return &Worker{
		message: callback(func(args []app.Value) {
			if data := args[0].Get("data"); data.Type() == app.TypeString {
				receive(data.String())
			} else {
				died()
			}
		}),
		fault: callback(func(args []app.Value) {
			Event{args[0]}.PreventDefault()
			died()
		}),
	}
}

// Send reports false if no worker could be started. A picture's pixels go in place of the data.
func (w *Worker) Send(message string, data []byte, picture *Picture) bool {
	if w.running == nil {
		started := host().Call("startWorker")
		if !started.Truthy() {
			return false
		}
		w.running = started
		w.running.Set("onmessage", w.message)
		w.running.Set("onerror", w.fault)
	}
	handOver := func(array app.Value) {
		w.running.Call("postMessage", []any{message, array}, []any{array.Get("buffer")})
	}
	switch {
	case picture != nil:
		handOver(picture.pixels())
	case len(data) > 0:
		handOver(arrayOf(data))
	default:
		w.running.Call("postMessage", message)
	}
	return true
}

// Stop ends the worker, which is the only way to interrupt a busy one.
func (w *Worker) Stop() {
	if w.running != nil {
		w.running.Set("onmessage", nil)
		w.running.Set("onerror", nil)
		w.running.Call("terminate")
		w.running = nil
	}
}
