package link

import (
	"errors"
	"testing"

	"minesweeper/engine"
	"minesweeper/engine/generator"
	"minesweeper/internal/locale"
	"minesweeper/internal/play"
)

func TestRules(t *testing.T) {
	kind := func(logic generator.Logic, fair, strict bool) play.Kind {
		return play.Kind{Level: engine.Expert(), Logic: logic, Fair: fair, Strict: strict}
	}
	classic, strictFair := kind(generator.Luck, false, false), kind(generator.Luck, true, true)
	for _, test := range []struct {
		fragment      string
		current, want play.Kind
	}{
		{"rules=fair", classic, kind(generator.Luck, true, false)},
		{"rules=fair", kind(generator.Deep, false, false), kind(generator.Luck, true, false)},
		{"rules=fair", kind(generator.Luck, false, true), kind(generator.Luck, true, false)},
		{"Strict=ON&rules=Fair", classic, strictFair},
		{"level=expert", strictFair, strictFair},
		{"strict=off", strictFair, kind(generator.Luck, true, false)},
		{"rules=classic", strictFair, classic},
		{"rules=no-guess", classic, kind(generator.Any, false, false)},
		{"no-guess=fiendish&strict", classic, kind(generator.Fiendish, false, true)},
		{"no-guess=deep", strictFair, kind(generator.Deep, false, true)},
	} {
		if link, err := Parse(test.fragment, test.current); err != nil || *link.Kind != test.want {
			t.Errorf("%s from %+v: got %+v, %v", test.fragment, test.current, link.Kind, err)
		}
	}
	for fragment, key := range map[string]string{
		"rules=kind":              "link.bad-rules",
		"rules=fair&no-guess=any": "link.two-rules",
		"rules=fair&strict=maybe": "link.bad-strict",
		"level=expert&strict=on":  "link.strict-alone",
	} {
		_, err := Parse(fragment, classic)
		if message, _ := errors.AsType[locale.Message](err); message.Key != key {
			t.Errorf("%s: got %v, want %s", fragment, err, key)
		}
	}
}
