package controller

import (
	"minesweeper/engine/board"
	"minesweeper/internal/desk"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/store"
)

// View is all that the page draws, but for the Scene.
type View struct {
	mode.View
	Text       *locale.Catalog
	Settings   store.Settings
	Size       board.Size
	CanInstall bool
	// Streak is the days running on which the daily board was cleared.
	Streak int
	Desk   desk.View
	Notice Notice
	Dialog Dialog
	// Layers counts what Back would close: a dialog, and a mode other than the table.
	Layers int
}

// Notice is bad input or a fault, or else a success. Its Text is empty while there is none.
type Notice struct {
	Text    string
	Success bool
}

// Dialog is the open dialog. Its Content is nil while there is none.
type Dialog struct {
	Name    mode.Control
	Content any
}

func (c *Controller) compose() View {
	view := View{View: c.layers.current.View(), Text: c.env.Text, Settings: c.env.Settings, Size: c.scene.Cells.Size(), CanInstall: c.view.CanInstall}
	view.Streak, view.Desk, view.Layers = c.streak.days, c.desk.View(), c.layers.count()
	if notice := c.notices.shown; notice != nil {
		view.Notice = Notice{notice.Message.In(c.env.Text), notice.Success}
		if tip, ok := view.Card.(mode.Tip); ok && tip.Optional {
			view.Card = nil
		}
	}
	if c.layers.dialog != nil {
		view.Dialog = Dialog{c.layers.dialogName, c.layers.dialog.View()}
	}
	return view
}
