//go:build crossbrowser && unix

package crossbrowser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func find(selector string) string {
	return fmt.Sprintf("document.querySelector(%q)", selector)
}

// cell is an expression for a cell's button. Columns and rows count from 1.
func cell(column, row int) string {
	return fmt.Sprintf(`(grid => grid.querySelectorAll("button")[%d * grid.getAttribute("aria-colcount") + %d])(%s)`,
		row-1, column-1, find("[role=grid]"))
}

func action(name string) string { return find("[data-action=" + name + "]") }

// follow opens a link in the running game.
func (s *session) follow(fragment string) {
	s.t.Helper()
	eval[any](s, fmt.Sprintf("location.hash = %q", fragment))
}

func (s *session) waitStatus(status string) {
	s.t.Helper()
	s.waitFor(find("[data-status=" + status + "]"))
}

// wantBoard waits for the board to match a picture: # covered, F flag, or a digit.
func (s *session) wantBoard(picture string) {
	s.t.Helper()
	want := strings.Join(strings.Fields(picture), " ")
	var got string
	if !poll(func() bool {
		got = eval[string](s, `[...document.querySelectorAll("[role=grid] button")]
			.map(({dataset: {state}}) => ({covered: "#", flag: "F"})[state] ?? state).join(" ")`)
		return got == want
	}) {
		s.t.Fatalf("the board is\n%s\nwant\n%s", got, want)
	}
}

// wantNoAlert fails if the page shows a message about a fault.
func (s *session) wantNoAlert() {
	s.t.Helper()
	alerts := eval[string](s, `[...document.querySelectorAll("[role=alert]")]
		.filter(alert => alert.getClientRects().length).map(alert => alert.innerText).join("").trim()`)
	if alerts != "" {
		s.t.Errorf("the page says %q", alerts)
	}
}

// snap saves a screenshot, which go test keeps if it is given -artifacts.
func (s *session) snap(name string) {
	s.t.Helper()
	png, err := s.screenshot()
	if err == nil {
		err = os.WriteFile(filepath.Join(s.t.ArtifactDir(), name+".png"), png, 0o644)
	}
	if err != nil {
		s.t.Error("taking a screenshot:", err)
	}
}
