package browsertest

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// A watcher notes what no page should do: write to the console, throw, or talk to another origin.
type watcher struct {
	origin, movedTo string
	allowConsole    bool

	mu    sync.Mutex
	noted []string
}

func (w *watcher) observe(event any) {
	if sent, ok := event.(*network.EventRequestWillBeSent); ok && w.isForeign(sent.Request.URL) {
		w.note("a request left the origin: " + sent.Request.URL)
	}
	if message := consoleMessage(event); message != "" && !w.allowConsole {
		w.note(message)
	}
}

// isForeign lets data: and blob: URLs pass, as they have no host.
func (w *watcher) isForeign(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && !slices.Contains([]string{w.origin, w.movedTo}, u.Scheme+"://"+u.Host)
}

// consoleMessage returns what an event shows in the console, if anything.
func consoleMessage(event any) string {
	switch event := event.(type) {
	case *runtime.EventConsoleAPICalled:
		message := fmt.Sprintf("console.%s:", event.Type)
		for _, arg := range event.Args {
			message += " " + cmp.Or(arg.Description, string(arg.Value))
		}
		return message
	case *runtime.EventExceptionThrown:
		details := event.ExceptionDetails
		if details.Exception == nil {
			return details.Text
		}
		return details.Text + " " + cmp.Or(details.Exception.Description, string(details.Exception.Value))
	case *log.EventEntryAdded:
		// Verbose entries are advice about speed, which depends on the machine.
		if entry := event.Entry; entry.Level != "verbose" {
			return fmt.Sprintf("console %s: %s %s", entry.Level, entry.Text, entry.URL)
		}
	}
	return ""
}

func (w *watcher) note(complaint string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.noted = append(w.noted, complaint)
}

func (w *watcher) complaints() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.noted)
}
