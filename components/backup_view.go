package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
)

func backupSection(text *locale.Catalog, busy bool) app.UI {
	button := func(action string) app.UI { return recordsButton(action, text.Text("backup."+action), busy) }
	return box("section", "your-data",
		words("h3", "", text.Text("backup.title")),
		words("p", "aside", text.Text("backup.note")),
		box("div", "data-actions", button("export-backup"), button("import-backup"), button("export-csv"), button("ask-erase")),
	)
}

func eraseQuestion(text *locale.Catalog) app.UI {
	return app.Div().Class("erasing").Role("group").Aria("labelledby", "erase-question").Body(
		app.P().ID("erase-question").Text(text.Text("backup.erase-question")),
		box("div", "buttons",
			recordsButton("keep-records", text.Text("backup.keep"), false),
			control("erase-records").Class("button", "primary").Text(text.Text("backup.erase")),
		),
	)
}

// recordsMessages stays in sight however far the dialog is scrolled. Its
// status is always there, since screen readers miss one that comes with its text.
func recordsMessages(text *locale.Catalog, c *recordsChoice, running *transfer) app.UI {
	status, rest := "", []app.UI{}
	switch {
	case running != nil:
		status = text.Text(running.labelKey)
		rest = append(rest, app.Progress().Max(100).Value(running.percent).Aria("label", status))
	case c.news != nil:
		status = c.news.In(text)
	}
	for _, fault := range c.faults {
		rest = append(rest, app.P().Role("alert").Text(fault.In(text)))
	}
	return box("div", "messages", append([]app.UI{app.P().Role("status").Text(status)}, rest...)...)
}
