package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
)

type analysisTools struct {
	app.Compo
	Text      *locale.Catalog
	OddsShown bool
}

func (t *analysisTools) Render() app.UI {
	return visitTools(t.Text, tool(mode.Hint, iconHint, t.Text.Text("action.hint")), tool(mode.Odds, iconPercent, oddsLabel(t.Text, t.OddsShown)))
}
