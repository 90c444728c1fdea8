package browsertest

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// patience bounds a wait. Only a failing test, or a very busy machine, uses much of it.
const patience = 30 * time.Second

// A tab is one page of the browser. Its methods fail the test on any error.
type tab struct {
	t        testing.TB
	ctx      context.Context
	server   *server
	base     string // the game's address, ending in a slash
	profile  cdp.BrowserContextID
	settings settings
	close    func()

	buttons button        // the mouse buttons held
	fingers map[int]point // the touches in progress
	lift    lift
}

// newTab returns a blank tab with empty storage and a server of its own. The
// test fails if a page writes to the console, throws, or asks another origin for anything.
func newTab(t testing.TB, options ...option) *tab {
	t.Helper()
	sharedBrowser(t)
	first := &tab{t: t}
	desktop(&first.settings)
	for _, apply := range options {
		apply(&first.settings)
	}
	first.server = newServer(t, first.settings.secure)
	first.base = first.server.origin + subPath
	if !first.settings.onDisk {
		first.profile = privateProfile(t)
	}
	first.start()
	return first
}

func privateProfile(t testing.TB) cdp.BrowserContextID {
	t.Helper()
	root := sharedBrowser(t)
	profile, err := chromedp.CallBrowser(root, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	if err != nil {
		t.Fatal("creating a browser profile:", err)
	}
	t.Cleanup(func() {
		_, err := chromedp.CallBrowser(root, target.DisposeBrowserContext, target.DisposeBrowserContextParams(profile))
		if err != nil {
			t.Error("removing the browser profile:", err)
		}
	})
	return profile.BrowserContextID
}

// sibling returns another blank tab with the same storage, server and options.
func (tb *tab) sibling() *tab {
	tb.t.Helper()
	other := &tab{t: tb.t, server: tb.server, base: tb.base, profile: tb.profile, settings: tb.settings}
	other.start()
	return other
}

func (tb *tab) start() {
	tb.t.Helper()
	ctx, cancel := chromedp.NewContext(sharedBrowser(tb.t), chromedp.WithExistingBrowserContext(tb.profile))
	watcher := &watcher{origin: tb.server.origin, movedTo: tb.settings.movedTo, allowConsole: tb.settings.allowConsole}
	tb.ctx, tb.fingers = ctx, map[int]point{}
	tb.close = sync.OnceFunc(func() {
		// A round trip brings in the events still on their way.
		_, _ = tryEval[chromedp.Void](tb, `new Promise(done => setTimeout(done))`)
		cancel()
		for _, complaint := range watcher.complaints() {
			tb.t.Error(complaint)
		}
	})
	tb.t.Cleanup(tb.close)
	tb.check("opening a tab", chromedp.Listen(ctx, watcher.observe))
	tb.emulate()
}

func (tb *tab) emulate() {
	tb.t.Helper()
	s := tb.settings
	tb.resize(s.width, s.height)
	// Tabs of parallel tests must not take the focus from each other.
	call(tb, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	call(tb, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: s.media})
	if s.touch {
		call(tb, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
	if s.language != "" {
		agent := call(tb, browser.GetVersion, cdp.Empty{}).UserAgent
		call(tb, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: s.language})
	}
	for _, js := range s.scripts {
		call(tb, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: js})
	}
}

func (tb *tab) resize(width, height int) {
	tb.t.Helper()
	call(tb, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: 1, Mobile: tb.settings.touch,
	})
	tb.nextFrame()
}

// open visits an address and waits for the game to start.
func (tb *tab) open(suffix string) {
	tb.t.Helper()
	tb.visit(suffix)
	tb.waitStarted()
}

// visit goes to base+suffix and waits for the HTML and its style only. As in any browser, a
// change of fragment alone does not load the page again.
func (tb *tab) visit(suffix string) {
	tb.t.Helper()
	tb.markPage()
	result := call(tb, page.Navigate, page.NavigateParams{URL: tb.base + suffix})
	if result.ErrorText != "" {
		tb.t.Fatalf("visiting %s: %s", tb.base+suffix, result.ErrorText)
	}
	if result.LoaderID != "" {
		tb.waitNewPage()
	} else {
		tb.nextFrame()
	}
}

// reload loads the page again and waits for the game to start.
func (tb *tab) reload() {
	tb.t.Helper()
	tb.markPage()
	call(tb, page.Reload, page.ReloadParams{})
	tb.waitNewPage()
	tb.waitStarted()
}

// markPage lets waitNewPage tell the page being left from the one that follows.
func (tb *tab) markPage() {
	tb.t.Helper()
	tb.run(`window.markedByTest = true`)
}

func (tb *tab) waitNewPage() {
	tb.t.Helper()
	tb.waitFor(`!window.markedByTest && document.readyState !== "loading"
		&& [...document.querySelectorAll("link[rel=stylesheet]")].every(link => link.sheet)`)
}

func (tb *tab) waitStarted() {
	tb.t.Helper()
	tb.waitFor(`document.querySelector("[data-status]").dataset.status !== "loading"`)
}

// call sends the tab a DevTools command.
func call[P, R any](tb *tab, command cdp.Command[P, R], params P) R {
	tb.t.Helper()
	ctx, cancel := context.WithTimeout(tb.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	tb.check(command.Method, err)
	return result
}

func (tb *tab) check(doing string, err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("%s: %v", doing, err)
	}
}
