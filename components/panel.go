package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/controller"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/aid"
	"minesweeper/internal/mode/analysis"
	"minesweeper/internal/mode/learn"
	"minesweeper/internal/mode/table"
	"minesweeper/internal/mode/viewer"
)

// panel is the place beside the board where the page talks to the player.
type panel struct {
	View controller.View
}

func (p *panel) Render() app.UI {
	notice := nothing()
	if p.View.Notice.Text != "" {
		notice = part(&noticeCard{Text: p.View.Text, Message: p.View.Notice.Text})
		if p.View.Notice.Success {
			notice = part(&successCard{Text: p.View.Text, Message: p.View.Notice.Text})
		}
	}
	class := "panel"
	if _, isTip := p.View.Card.(mode.Tip); (isTip || p.View.Card == nil) && p.View.Notice.Text == "" {
		class += " quiet" // and so takes no room from the board
	}
	if p.View.Desk.Shown {
		class += " counted"
	}
	return tag("div").Class(class).Body(part(placesOf(p.View)), notice, cardOf(p.View), countersOf(p.View.Text, p.View.Desk))
}

// cardOf draws a mode's card. Each kind is a component of its own, as in toolsOf.
func cardOf(view controller.View) app.UI {
	switch card := view.Card.(type) {
	case loading:
		return part(&loadingCard{Text: view.Text})
	case mode.Tip:
		if card.OffersTour {
			return box("div", "welcome", tourOffer(view.Text), tip(card))
		}
		return tip(card)
	case aid.HintCard:
		return part(&hintCard{Text: view.Text, HintCard: card, OddsShown: view.OddsShown})
	case aid.OddsCard:
		return part(&oddsKey{Text: view.Text, Key: card.Text})
	case learn.Card:
		return part(&taskCard{Text: view.Text, Card: card})
	case table.Result:
		return part(&resultCard{Text: view.Text, Result: card})
	case table.Duel:
		return duelCard(view.Text, card)
	case table.Search:
		return part(&searchCard{Text: view.Text, Search: card})
	case analysis.Card:
		return part(&analysisCard{Text: view.Text, Card: card})
	case viewer.Timeline:
		return part(&timelineCard{Text: view.Text, Timeline: card, OddsShown: view.OddsShown, Trail: view.Settings.Trail})
	}
	return nothing()
}

func tip(card mode.Tip) app.UI {
	if card.Control != mode.NoControl {
		return box("p", "tip asks", app.Text(card.Text+" "), textButton(card.Control, card.Label))
	}
	if card.ForTouch == "" {
		return words("p", "tip", card.Text)
	}
	return box("p", "tip", words("span", "for-mouse", card.Text), words("span", "for-touch", card.ForTouch))
}

// noticeCard reports bad input or a fault.
type noticeCard struct {
	Text    *locale.Catalog
	Message string
}

func (n *noticeCard) Render() app.UI {
	return box("div", "card strip notice",
		tag("p").Role("alert").Text(n.Message),
		iconTool(mode.Dismiss, iconClose, n.Text.Text("action.close")).Class("bare"),
	)
}

// successCard is a component of its own, so that no alert turns into one in place.
type successCard noticeCard

func (s *successCard) Render() app.UI {
	return box("div", "card strip success",
		words("p", "", s.Message),
		iconTool(mode.Dismiss, iconClose, s.Text.Text("action.close")).Class("bare"),
	)
}

// loading is the card of the shell.
type loading struct{}

// loadingCard is only ever prerendered. The boot script moves its bar, and
// uncovers one of its messages if the game cannot start.
type loadingCard struct {
	Text *locale.Catalog
}

func (l *loadingCard) Render() app.UI {
	failure := func(cause string) app.HTMLElem {
		return tag("div").Class("card", "strip", "notice").DataSet("failure", cause).Hidden(true)
	}
	retry := func() app.UI {
		return tag("button").Attr("type", "button").Class("button", "primary").Text(l.Text.Text("boot.retry"))
	}
	return box("div", "welcome early",
		tourOffer(l.Text),
		box("label", "loading", words("span", "", l.Text.Text("boot.loading")), tag("progress").Attr("value", 0)),
		box("noscript", "", tag("p").Class("card", "strip", "notice").Role("alert").Text(l.Text.Text("boot.no-script"))),
		failure("no-wasm").Body(words("p", "", l.Text.Text("boot.no-wasm"))),
		failure("download").Body(words("p", "", l.Text.Text("boot.download")), retry()),
		failure("fault").Body(words("p", "", l.Text.Text("boot.fault")), retry()),
	)
}
