package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/controller"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// statusBar is the counters, with the mode's controls among them. The counters
// are those of the shell's board until the read-outs patch them.
type statusBar struct {
	View controller.View
}

func (s *statusBar) Render() app.UI {
	view, text, speaker := s.View, s.View.Text, iconSound
	if view.Settings.Muted {
		speaker = iconMuted
	}
	return box("div", "status",
		iconTool(mode.MenuDialog, iconMenu, text.Text("menu.title")).Class("bare", "menu"),
		box("p", "mines",
			iconMine.svg(),
			unseen(text.Text("status.mines-left")),
			tag("span").Class("counter").DataSet("value", "mines-left").Text(controller.ShellLevel().Mines),
			app.Raw(blankDisplay),
		),
		pickerOf(view),
		toolsOf(view),
		iconTool(mode.Mute, speaker, text.Text("action.mute")).Class("bare", "mute").Aria("pressed", view.Settings.Muted),
		box("p", "time",
			unseen(text.Text("status.time")),
			tag("span").Class("counter").DataSet("value", "clock").Text(locale.Clock(0)),
			app.Raw(blankDisplay),
			bestTime(text, view.Best),
		),
	)
}

func bestTime(text *locale.Catalog, best string) app.UI {
	if best == "" {
		return nothing()
	}
	return box("span", "best", iconTrophy.svg(), unseen(text.Text("status.best")), tag("span").DataSet("value", "best-time").Text(best))
}
