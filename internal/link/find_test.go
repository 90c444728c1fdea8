package link

import "testing"

func TestALinkIsFoundWhereverItStands(t *testing.T) {
	for text, want := range map[string]string{
		"Try https://a.org/#daily=2027-01-31&time=5.\nGood luck": "daily=2027-01-31&time=5",
		"#1 tip: [this](https://a.org/x/#level=expert), really":  "level=expert",
		`<a href="/#size=9x9&amp;mines=3">`:                      "size=9x9&mines=3",
		"来玩https://a.org/#level=expert，快":                        "level=expert",
		"see a.org/#learn":              "learn",
		"I love to #learn":              "",
		"https://a.org/#section=2 ##1#": "",
	} {
		if got, found := Find(text); got != want || found != (want != "") {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}
