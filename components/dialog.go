package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/platform/browser"
)

// dialogName is also the data-action of the controls that open that dialog.
type dialogName string

const (
	noDialog       dialogName = ""
	levelDialog    dialogName = "levels"
	customDialog   dialogName = "custom"
	menuDialog     dialogName = "menu"
	recordsDialog  dialogName = "records"
	settingsDialog dialogName = "settings"
	helpDialog     dialogName = "help"
	aboutDialog    dialogName = "about"
	noGuessDialog  dialogName = "no-guess"
	keysDialog     dialogName = "keys"
	summaryDialog  dialogName = "details"
	dailyDialog    dialogName = "daily"
	abandonDialog  dialogName = "abandon"
	replaceDialog  dialogName = "replace"
)

// dialogState is the open dialog, with what it needs to remember.
type dialogState struct {
	name dialogName
	// opening is true until the content is rendered and the dialog shown.
	opening bool
	custom  customForm
	records recordsChoice
	summary summaryState
	badDate bool
	// confirmed waits for the player's leave to replace the game.
	confirmed func()
}

// dialogView is the page's one dialog element. It is empty while closed, so
// that dialogs cost a game nothing.
func (p *page) dialogView() app.UI {
	dialog := app.Dialog().Aria("labelledby", "dialog-title")
	title, content := p.dialogContent()
	if content == nil {
		return dialog
	}
	return dialog.Class("dialog-"+string(p.dialog.name)).Body(
		app.Div().Class("dialog-top").Body(
			app.H2().ID("dialog-title").TabIndex(-1).Text(p.text.Text(title)),
			iconTool("close", iconClose, p.text.Text("action.close")).Class("bare"),
		),
		content,
	)
}

func (p *page) dialogContent() (titleKey string, content app.UI) {
	switch p.dialog.name {
	case levelDialog:
		return "level.title", &levelView{Text: p.text, Level: p.game.Kind().Level, Form: p.dialog.custom, Standard: true, Logic: p.settings.Kind.Logic}
	case customDialog:
		return "custom.title", &levelView{Text: p.text, Level: p.game.Kind().Level, Form: p.dialog.custom}
	case menuDialog:
		return "menu.title", &menuView{Text: p.text, CanInstall: p.canInstall, OddsLabel: p.oddsLabel()}
	case recordsDialog:
		return "records.title", p.recordsContent()
	case settingsDialog:
		return "settings.title", &settingsView{Text: p.text, Settings: p.settings}
	case helpDialog:
		return "help.title", &helpView{Text: p.text}
	case aboutDialog:
		return "about.title", p.aboutContent()
	case noGuessDialog:
		return "logic.title", &noGuessView{Text: p.text, Logic: p.settings.Kind.Logic}
	case keysDialog:
		return "keys.title", &keyListView{Text: p.text}
	case summaryDialog:
		return "summary.title", p.summaryContent()
	case dailyDialog:
		return "daily.title", p.dailyContent()
	case replaceDialog:
		return "replace.title", &replaceView{Text: p.text, Action: "open-link", Label: p.text.Text("replace.open")}
	case abandonDialog:
		return "abandon.title", &replaceView{Text: p.text, Action: "play-again", Label: p.text.Text("action.new-game")}
	default:
		return "", nil
	}
}

func (p *page) listenToDialog() {
	element := browser.Find("dialog")
	browser.ListenOn(element, "close", func(browser.Event) {
		// The event comes late, maybe after the next dialog was asked for.
		if !element.Get("open").Bool() && !p.dialog.opening {
			p.closeDialog()
		}
	})
	browser.ListenOn(element, "submit", func(e browser.Event) {
		if e.PreventDefault(); p.dialog.name == dailyDialog {
			p.onDailySubmit()
		} else {
			p.onCustomSubmit()
		}
	})
	browser.ListenOn(element, "input", p.onDialogInput)
	browser.ListenOn(element, "change", p.onDialogInput)
}

func (p *page) onDialogInput(e browser.Event) {
	switch p.dialog.name {
	case settingsDialog:
		p.onSettingInput(e)
	case recordsDialog:
		p.onRecordsInput(e)
	case levelDialog, customDialog:
		p.recheckCustomForm()
	}
}

// openDialog pauses a game under way for as long as the dialog stands.
func (p *page) openDialog(name dialogName) {
	p.dialog.name, p.dialog.opening = name, true
	switch name {
	case levelDialog, customDialog:
		p.dialog.custom = customForm{Initial: p.settings.Custom.Play().Level}
	case recordsDialog:
		p.listRecords()
	}
	p.refreshThen(func() {
		if !p.dialog.opening {
			return
		}
		p.dialog.opening = false
		// Shown first, so that it notes which cell to give the focus back to.
		if element := browser.Find("dialog"); !element.Get("open").Bool() {
			element.Call("showModal")
		}
		p.pauseGame(pausedByDialog, browser.Now())
		browser.Find("#dialog-title").Focus()
		browser.Find("dialog [data-first-focus]").Focus()
	})
}

func (p *page) closeDialog() {
	if p.dialog.name == noDialog {
		return
	}
	p.dialog = dialogState{}
	if !p.mounted() {
		return
	}
	if p.pause == pausedByDialog {
		p.resumeGame(browser.Now())
	}
	browser.Find("dialog").Call("close")
	// The browser cannot give the focus back to a cell that was hidden at the time.
	if focused := browser.Focused(); !focused.Within(".app") || focused.Within("dialog") {
		p.painter.focusCursor()
	}
	p.refresh()
	p.updateIfIdle()
}

type menuView struct {
	app.Compo
	Text       *locale.Catalog
	CanInstall bool
	OddsLabel  string
}

func (m *menuView) Render() app.UI {
	items := append([]app.UI{tool("odds", iconPercent, m.OddsLabel)}, menuItems(m.Text, m.CanInstall)...)
	return app.Div().Class("choices").Body(append(items, tool(string(aboutDialog), iconMine, m.Text.Text("about.title")))...)
}

// replaceView asks before another game takes the place of a game in progress.
type replaceView struct {
	app.Compo
	Text          *locale.Catalog
	Action, Label string
}

func (r *replaceView) Render() app.UI {
	return app.Div().Body(
		app.P().Text(r.Text.Text("replace.question")),
		app.Div().Class("buttons").Body(
			control("close").Class("button").DataSet("first-focus", true).Text(r.Text.Text("replace.keep")),
			control(r.Action).Class("button", "primary").Text(r.Label),
		),
	)
}
