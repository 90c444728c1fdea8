//go:build crossbrowser && unix

// Package crossbrowser plays the game in the engines that package browsertest,
// which drives Chromium, cannot reach. Run it with make test-browsers.
package crossbrowser

import (
	"os/exec"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/format"
)

func TestFirefox(t *testing.T) {
	play(t, newSession(t, "geckodriver", object{"moz:firefoxOptions": object{"args": []string{"-headless"}}}))
}

func TestWebKit(t *testing.T) {
	// With no GPU, Skia's shader compiler now and then crashes the browser.
	t.Setenv("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")
	play(t, newSession(t, "WebKitWebDriver", object{}))
}

// play goes through the game as one player would. From the win on, the server is gone.
func play(t *testing.T, s *session) {
	defer func() {
		if t.Failed() {
			s.snap("failure")
		}
	}()
	port := freePort(t)
	stopServer := startServer(t, exec.Command("../../bin/minesweeper", "serve", "--addr", "127.0.0.1:"+port), port)
	s.post("/window/rect", object{"width": 1200, "height": 850}, nil)
	s.open("http://127.0.0.1:" + port + "/#" + boardLink(t, 1, 3))
	win(t, s, stopServer)
	loseAndLookBack(t, s)
	readRecords(t, s)
	takeALesson(t, s)
	playFair(t, s)
	readPicture(t, s)
	zoom(t, s)
	giveWay(t, s, port)
}

// boardLink is the fragment for a board of 5x3 cells.
func boardLink(t *testing.T, mines ...board.Cell) string {
	t.Helper()
	layout, err := engine.NewLayout(board.Size{Width: 5, Height: 3}, mines)
	if err != nil {
		t.Fatal(err)
	}
	return "board=" + format.Board{Layout: layout, Start: board.Nowhere}.ID()
}

// win plays one game, across a reload and then a reload with the server gone.
func win(t *testing.T, s *session, stopServer func()) {
	s.waitStatus("ready")
	s.wantBoard(`
		# # # # #
		# # # # #
		# # # # #`)

	t.Log("opening and flagging")
	s.click(left, cell(3, 3))
	s.waitStatus("playing")
	s.click(right, cell(2, 1))
	const flagged = `
		# F # # #
		1 1 2 1 1
		0 0 0 0 0`
	s.wantBoard(flagged)

	t.Log("reloading")
	s.reload()
	s.waitStatus("playing")
	s.wantBoard(flagged)
	s.waitFor(find("[data-value=mines-left]") + `.textContent.trim() === "1"`)

	t.Log("taking a hint")
	s.click(left, find("[data-action=hint]"))
	s.waitFor(find("[data-hint]") + " && " + find("[data-value=hint]") + "?.textContent")
	s.snap("hint")
	s.wantNoAlert()

	t.Log("reloading offline")
	// A page that was loading as the worker took over may not be controlled, but the next one is.
	eval[any](s, `void navigator.serviceWorker.ready.then(() => document.installed = true)`)
	s.waitFor(`document.installed`)
	stopServer()
	s.reload()
	s.waitStatus("playing")
	s.wantBoard(flagged)

	t.Log("following hints to a safe cell, offline")
	for presses := 0; !eval[bool](s, "Boolean("+find("[data-hint=safe]")+")"); presses++ {
		if presses == 6 {
			t.Fatal("six hints name no safe cell")
		}
		hint := find("[data-value=hint]") + "?.textContent"
		eval[any](s, "document.lastHint = "+hint)
		s.press("h")
		s.waitFor(find("[data-hint]") + " && " + hint + " && " + hint + " !== document.lastHint")
	}
	s.snap("answer")
	s.click(left, find("[data-hint=safe]"))
	s.waitFor("!" + find("[data-hint]"))

	t.Log("winning")
	for _, column := range []int{1, 3, 5} {
		if eval[string](s, cell(column, 1)+".dataset.state") == "covered" {
			s.click(left, cell(column, 1))
		}
	}
	s.waitStatus("won")
	s.wantBoard(`
		1 F 2 F 1
		1 1 2 1 1
		0 0 0 0 0`)
	s.snap("won")
	s.wantNoAlert()
}
