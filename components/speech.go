package components

import "minesweeper/internal/platform/browser"

// speech is the polite live region, through which a screen reader hears what
// the board's own labels cannot say.
type speech struct {
	region browser.Element
	last   string
}

// say speaks a text, and adds more to it or to the one before, which is then not said again.
func (s *speech) say(text, more string) {
	if text != "" {
		if text == s.last {
			text += "\u00a0" // screen readers skip a text that has not changed
		}
		s.last = text
		s.region.ReplaceText(text)
	}
	if more != "" {
		s.region.AppendText(" " + more)
	}
}
