package components

import (
	"minesweeper/internal/controller"
	"minesweeper/internal/mode"
	"minesweeper/internal/platform/browser"
)

// modal opens and closes the page's one dialog element.
type modal struct {
	element browser.Element
	shown   mode.Control
}

func (m *modal) listen(d *driver) {
	m.element = browser.Find("dialog")
	browser.ListenOn(m.element, "close", func(browser.Event) {
		// The event comes late, maybe after the next dialog was asked for.
		if !m.element.IsOpen() && m.shown != mode.NoControl && m.shown == d.page.view.Dialog.Name {
			d.do(mode.Press{Control: mode.Close})
		}
	})
}

// show follows the render of a dialog's content.
func (m *modal) show(dialog controller.Dialog) {
	if dialog.Content == nil || dialog.Name == m.shown {
		return
	}
	m.shown = dialog.Name
	m.element.ShowModal()
	m.element.Find("#dialog-title").Focus()
	m.element.Find("[data-first-focus]").Focus()
}

func (m *modal) closeIfGone(dialog controller.Dialog, focus *focus) {
	if dialog.Content == nil && m.shown != mode.NoControl {
		m.shown = mode.NoControl
		m.element.Close()
		focus.ifLost() // The browser cannot give it back to a cell that was hidden at the time.
	}
}
