package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/engine"
	"minesweeper/internal/locale"
)

// toolBar is the controls of the game itself. On a phone they lie under the thumb.
type toolBar struct {
	app.Compo
	Text                                        *locale.Catalog
	Running, Paused, CanUndo, CanHelp, FlagMode bool
}

func (p *page) toolBar() *toolBar {
	return &toolBar{
		Text:     p.text,
		Running:  p.game.Running(),
		Paused:   p.game.Paused(),
		CanUndo:  p.game.CanUndo(),
		CanHelp:  p.canHelp() || p.game.Status() == engine.Lost,
		FlagMode: p.settings.FlagMode,
	}
}

// Controls are never disabled outright, which would drop the focus from them.
func (t *toolBar) Render() app.UI {
	pause := iconTool("pause", iconPause, t.Text.Text("action.pause")).Aria("disabled", !t.Running)
	if t.Paused {
		pause = iconTool("resume", iconResume, t.Text.Text("action.resume"))
	}
	return app.Div().Class("tools").Body(
		control("new-game").Class("button", "tool", "primary").Body(
			iconNew.svg(), app.Raw(face), app.Span().Class("label").Text(t.Text.Text("action.new-game")),
		),
		pause,
		iconTool("undo", iconUndo, t.Text.Text("action.undo")).Aria("disabled", !t.CanUndo),
		tool("hint", iconHint, t.Text.Text("action.hint")).Aria("disabled", !t.CanHelp),
		app.Div().Class("segments", "modes").Role("group").Aria("label", t.Text.Text("mode.title")).Body(
			t.mode("dig-mode", iconDig, "mode.dig", !t.FlagMode),
			t.mode("flag-mode", iconFlag, "mode.flag", t.FlagMode),
		),
	)
}

func (t *toolBar) mode(action string, picture icon, key string, on bool) app.UI {
	label := t.Text.Text(key)
	return control(action).Aria("pressed", on).Title("%s", label).Body(picture.svg(), app.Span().Class("label").Text(label))
}

// zoomBar shows only while the board is zoomed or runs off the screen.
type zoomBar struct {
	app.Compo
	Text *locale.Catalog
}

func (z *zoomBar) Render() app.UI {
	return app.Div().Class("zoom").Body(
		iconTool("zoom-out", iconMinus, z.Text.Text("action.zoom-out")),
		iconTool("zoom-in", iconPlus, z.Text.Text("action.zoom-in")),
		tool("whole-board", iconWhole, z.Text.Text("action.whole-board")),
	)
}
