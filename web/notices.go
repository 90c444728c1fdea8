package web

import (
	"bytes"
	"html/template"

	"minesweeper/internal/locale"
	"minesweeper/internal/release/notices"
)

// newNoticesPage shows the licences with a link to the game, since an installed app has no Back button.
func newNoticesPage() (file, error) {
	layout, err := template.ParseFS(static, "static/notices.html.tmpl")
	if err != nil {
		return file{}, err
	}
	type link struct{ Language, Text string }
	var back []link
	for _, language := range locale.All() {
		back = append(back, link{language.Text("language.tag"), language.Text("viewer.close")})
	}
	var page bytes.Buffer
	err = layout.Execute(&page, map[string]any{"Title": locale.Default().Text("about.licences"), "Back": back, "Text": notices.Text})
	return hashed("notices.html", page.Bytes()), err
}
