package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/controller"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/analysis"
	"minesweeper/internal/mode/learn"
	"minesweeper/internal/mode/table"
	"minesweeper/internal/mode/viewer"
)

// toolsOf draws a mode's controls. Each kind is a component of its own, so that
// go-app replaces it whole and no button changes its meaning under the focus.
func toolsOf(view controller.View) app.UI {
	switch tools := view.Tools.(type) {
	case table.Tools:
		return part(&toolBar{Text: view.Text, Tools: tools, OddsShown: view.OddsShown})
	case learn.Tools:
		return part(&learnTools{Text: view.Text, Tools: tools, FlagSwitch: view.Settings.FlagSwitch})
	case viewer.Tools:
		return part(&replayTools{Text: view.Text, Tools: tools})
	case viewer.WhyTools:
		return part(&whyTools{Text: view.Text})
	case analysis.Tools:
		return part(&analysisTools{Text: view.Text, Tools: tools})
	}
	return nothing()
}

// toolBar is the controls of the game itself. On a phone they lie under the thumb.
type toolBar struct {
	Text *locale.Catalog
	table.Tools
	OddsShown bool
}

// Controls are never disabled outright, which would drop the focus from them.
func (t *toolBar) Render() app.UI {
	pause := iconTool(mode.Pause, iconPause, t.Text.Text("action.pause")).Aria("disabled", !t.Running)
	if t.Paused {
		pause = iconTool(mode.Resume, iconResume, t.Text.Text("action.resume"))
	}
	row, newGame := "tools", t.Text.Text("action.new-game")
	if t.Over {
		row += " over"
	}
	return tag("div").Class(row).Body(
		control(mode.NewGame).Class("button", "tool", "primary").Aria("label", newGame).DataSet("short", t.Text.Text("action.new")).Body(
			iconNew.svg(), app.Raw(faces), words("span", "label", newGame),
		),
		pause,
		iconTool(mode.Undo, iconUndo, t.Text.Text("action.undo")).Aria("disabled", !t.CanUndo),
		tool(mode.Hint, iconHint, t.Text.Text("action.hint")).Aria("disabled", !t.CanHelp),
		tool(mode.Odds, iconPercent, t.Text.Text("action.odds-short")).Class("spare").Aria("pressed", t.OddsShown).Aria("disabled", t.Over || t.Paused),
		modeSwitch(t.Text, t.FlagMode, t.FlagSwitch),
	)
}

// modeSwitch is the Dig / Flag switch, which a mouse is shown only if it is wanted or on Flag.
func modeSwitch(text *locale.Catalog, flagMode, wanted bool) app.UI {
	class := "modes"
	if flagMode || wanted {
		class += " wanted"
	}
	choice := func(action mode.Control, picture icon, key string, on bool) app.UI {
		label := text.Text(key)
		return control(action).Aria("pressed", on).Title("%s", label).Body(picture.svg(), words("span", "label", label))
	}
	return tag("div").Class("segments", class).Role("group").Aria("label", text.Text("mode.title")).Body(
		choice(mode.DigMode, iconDig, "mode.dig", !flagMode),
		choice(mode.FlagMode, iconFlag, "mode.flag", flagMode),
	)
}

// visitTools takes the game's controls' place while another mode has the board.
func visitTools(text *locale.Catalog, tools ...app.UI) app.UI {
	return box("div", "tools study-tools", append([]app.UI{tool(mode.CloseViewer, iconBack, text.Text("viewer.close"))}, tools...)...)
}

// zoomBar shows only while the board is zoomed or runs off the screen.
type zoomBar struct {
	Text *locale.Catalog
}

func (z *zoomBar) Render() app.UI {
	return box("div", "zoom",
		iconTool(mode.ZoomOut, iconMinus, z.Text.Text("action.zoom-out")),
		iconTool(mode.ZoomIn, iconPlus, z.Text.Text("action.zoom-in")),
		tool(mode.WholeBoard, iconWhole, z.Text.Text("action.whole-board")),
	)
}
