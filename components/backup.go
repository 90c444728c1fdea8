package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog/records"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

func backupSection(text *locale.Catalog, risk records.Risk, busy bool) app.UI {
	button := func(action mode.Control) app.UI {
		return recordsButton(action, text.Text("backup."+action.String()), busy)
	}
	note := words("p", "aside", text.Text("backup.note"))
	if risk.Text != "" {
		note = words("p", "", risk.Text)
	}
	actions := []app.UI{button(mode.ExportBackup), button(mode.ImportBackup), button(mode.ExportCSV), button(mode.AskErase)}
	if risk.CanInstall {
		actions = append(actions, recordsButton(mode.InstallApp, text.Text("action.install"), false))
	}
	return box("section", "your-data",
		words("h3", "", text.Text("backup.title")),
		note,
		box("div", "data-actions", actions...),
	)
}

func eraseQuestion(text *locale.Catalog) app.UI {
	return tag("div").Class("erasing").Role("group").Aria("labelledby", "erase-question").Body(
		tag("p").ID("erase-question").Text(text.Text("backup.erase-question")),
		box("div", "buttons",
			recordsButton(mode.KeepRecords, text.Text("backup.keep"), false),
			control(mode.EraseRecords).Class("button", "primary").Text(text.Text("backup.erase")),
		),
	)
}

// recordsMessages stays in sight however far the dialog is scrolled. Its
// status is always there, since screen readers miss one that comes with its text.
func recordsMessages(view records.View) app.UI {
	status, rest := view.News, []app.UI{}
	if running := view.Transfer; running.Label != "" {
		status = running.Label
		rest = append(rest, tag("progress").Attr("max", 100).Attr("value", running.Percent).Aria("label", status))
	}
	for _, fault := range view.Faults {
		rest = append(rest, tag("p").Role("alert").Text(fault))
	}
	return box("div", "messages", append([]app.UI{tag("p").Role("status").Text(status)}, rest...)...)
}
