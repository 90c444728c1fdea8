package browsertest

import (
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// A modifier is a key held with another, valued as in the DevTools protocol.
type modifier int64

const (
	alt modifier = 1 << iota
	ctrl
	meta
	shift
)

// key presses and releases a key of a US keyboard, named as in
// KeyboardEvent.key: "f", "?", " ", "Enter", "ArrowLeft", "F2".
func (tb *tab) key(key string, modifiers ...modifier) {
	tb.t.Helper()
	var held modifier
	for _, m := range modifiers {
		held |= m
	}
	tb.press(tb.findKey(key, func(k *kb.Key) bool { return k.Key == key }), held)
}

// keyWithCode presses a key of another layout: the one that types key, at the place named by code.
func (tb *tab) keyWithCode(key, code string) {
	tb.t.Helper()
	k := tb.findKey(code, func(k *kb.Key) bool { return k.Code == code && !k.Shift })
	k.Key, k.Text = key, ""
	if utf8.RuneCountInString(key) == 1 {
		k.Text = key
	}
	tb.press(k, 0)
}

// typeText replaces what a field holds.
func (tb *tab) typeText(selector, text string) {
	tb.t.Helper()
	tb.click(selector)
	tb.run(firstVisible(selector) + `.select()`)
	tb.key("Backspace")
	if text != "" {
		call(tb, input.InsertText, input.InsertTextParams{Text: text})
	}
}

func (tb *tab) findKey(name string, matches func(*kb.Key) bool) kb.Key {
	tb.t.Helper()
	for _, k := range kb.Keys {
		if matches(k) {
			return *k
		}
	}
	tb.t.Fatalf("the keyboard has no %q", name)
	return kb.Key{}
}

func (tb *tab) press(k kb.Key, held modifier) {
	tb.t.Helper()
	tb.holdDown(k, held)()
}

func (tb *tab) holdDown(k kb.Key, held modifier) (release func()) {
	tb.t.Helper()
	if k.Shift {
		held |= shift
	}
	event := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Key: k.Key, Code: k.Code,
		WindowsVirtualKeyCode: k.Windows, Modifiers: int64(held),
	}
	if held&^shift == 0 { // a shortcut types nothing
		event.Text = k.Text
	}
	call(tb, input.DispatchKeyEvent, event)
	event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
	return func() { call(tb, input.DispatchKeyEvent, event) }
}
