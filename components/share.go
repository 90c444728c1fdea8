package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/dialog"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

// sharedChallenge is there to copy by hand, where the browser would not share or copy it.
// Its status is always there, since screen readers miss one that comes with its text.
func sharedChallenge(text *locale.Catalog, shared dialog.Shared) app.UI {
	if shared.Link == "" {
		return box("div", "shared", words("p", "remark", "").Role("status"))
	}
	key := "share.by-hand"
	if shared.Copied {
		key = "share.copied"
	}
	return box("div", "shared",
		words("p", "remark", text.Text(key)).Role("status"),
		words("p", "lead", shared.Line),
		void("input").Attr("type", "text").Class("whole").Attr("readonly", true).Aria("label", text.Text("share.link")).Attr("value", shared.Link),
	)
}

type challengeView struct {
	Text *locale.Catalog
	dialog.Shared
}

func (c *challengeView) Render() app.UI {
	return box("div", "", sharedChallenge(c.Text, c.Shared), box("div", "buttons",
		textButton(mode.Challenge, c.Text.Text("share.again")), textButton(mode.Close, c.Text.Text("action.close")).Class("primary"),
	))
}
