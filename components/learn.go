package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/course/topic"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/learn"
)

type learnTools struct {
	Text *locale.Catalog
	learn.Tools
	FlagSwitch bool
}

func (t *learnTools) Render() app.UI {
	help := tool(mode.Hint, iconHint, t.Text.Text("learn.show-me")).Aria("disabled", !t.CanHelp)
	return visitTools(t.Text, help, modeSwitch(t.Text, t.FlagMode, t.FlagSwitch))
}

// taskCard is a lesson's or a drill's question, or what is said of the answer.
type taskCard struct {
	Text *locale.Catalog
	Card learn.Card
}

func (c *taskCard) Render() app.UI {
	card := c.Card
	said := tag("div").DataSet("value", "task").Body(stepWords(card.Title, card.Text, card.Reasons)...)
	return tag("section").Class("card", "task", card.Verdict).Body(
		cardWords(c.Text.Text("learn.title")).Body(said),
		box("div", "card-tools", taskButton(card.Onward, "primary"), taskButton(card.Aside, "bare"), words("p", "", card.Place)),
	)
}

func taskButton(button learn.Button, class string) app.UI {
	if button.Control == mode.NoControl {
		return nothing()
	}
	return textButton(button.Control, button.Label).Class(class).DataSet("argument", button.Argument)
}

// lessonLink leads from a hint or a verdict to the lesson on its idea, if it has one.
func lessonLink(text *locale.Catalog, idea topic.Topic) app.UI {
	if idea == "" {
		return nothing()
	}
	return control(mode.Lesson).Class("to-lesson").DataSet("argument", idea).Text(text.Text("learn.lesson-on", "topic", idea.Title()))
}

// tourOffer is the first screen's one offer.
func tourOffer(text *locale.Catalog) app.UI {
	return box("div", "offer",
		textButton(mode.Tour, text.Text("learn.offer")),
		iconTool(mode.DeclineTour, iconClose, text.Text("learn.decline")).Class("bare"),
	)
}
