package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/mode/learn"
)

// control is a button that names what it does.
func control(action mode.Control) app.HTMLElem {
	return tag("button").Attr("type", "button").DataSet("action", action.String())
}

// tool is a control with an icon and a label.
func tool(action mode.Control, picture icon, label string) app.HTMLElem {
	return control(action).Class("button", "tool").Title("%s", label).Body(picture.svg(), words("span", "label", label))
}

// iconTool is a tool whose label shows only as a tooltip.
func iconTool(action mode.Control, picture icon, label string) app.HTMLElem {
	return tool(action, picture, label).Class("icon-only")
}

// unseen is text for screen readers only.
func unseen(text string) app.HTMLElem { return words("span", "unseen", text) }

func textButton(action mode.Control, label string) app.HTMLElem {
	return control(action).Class("button").Text(label)
}

func submitButton(label string) app.UI {
	return tag("button").Attr("type", "submit").Class("button", "primary").Text(label)
}

// cardWords is the part of a card that scrolls, and so must take the keyboard.
func cardWords(label string) app.HTMLElem {
	return tag("div").Class("words").TabIndex(0).Role("group").Aria("label", label)
}

// levelPicker stands for the row of levels where that has no room.
func levelPicker(text *locale.Catalog, level string) app.UI {
	if level == learn.Level {
		return control(mode.LearnDialog).Class("button", "picker").Body(words("span", "", text.Text("learn.title")), iconUnfold.svg())
	}
	return control(mode.LevelsDialog).Class("button", "picker").Body(words("span", "", text.Text("level."+level)), iconUnfold.svg())
}

// nothing keeps a missing part's place, so that go-app gives no later control another meaning under the focus.
func nothing() app.UI { return app.Text("") }

// tag and void make every element, since each of go-app's own types of element
// adds kilobytes to the download.
func tag(name string) app.HTMLElem { return app.Elem(name) }

func void(name string) app.HTMLElemSelfClosing { return app.ElemSelfClosing(name) }

// box is an element with a class, if any, around its children.
func box(name, class string, children ...app.UI) app.HTMLElem {
	element := tag(name).Body(children...)
	if class != "" {
		element.Class(class)
	}
	return element
}

func words(name, class, text string) app.HTMLElem { return box(name, class, app.Text(text)) }

func figure(name, value string) app.HTMLElem {
	return box("div", "", words("dt", "", name), words("dd", "", value))
}

func option(value, label string, chosen bool) app.HTMLElem {
	return tag("option").Attr("value", value).Attr("selected", chosen).Text(label)
}

// oddsLabel names the control that turns the odds on or off.
func oddsLabel(text *locale.Catalog, shown bool) string {
	if shown {
		return text.Text("odds.hide")
	}
	return text.Text("action.odds")
}
