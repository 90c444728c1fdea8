package format_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"minesweeper/engine/format"
)

func codePages(encoding string, raw []byte) (string, bool) {
	tables, err := htmlindex.Get(encoding)
	if err != nil {
		panic(err)
	}
	text, err := tables.NewDecoder().String(string(raw))
	return text, err == nil && !strings.ContainsRune(text, '\ufffd')
}

func TestNamesAreDecodedAndHarmless(t *testing.T) {
	for raw, want := range map[string]string{
		"玩家 Zoé":                    "玩家 Zoé",
		"\xcd\xe6\xbc\xd2":          "玩家",
		"\x8f\x88\xc8\xfd\xd8\x53":  "張三豐",
		"Mu\xf1oz":                  "Muñoz",
		"J\xe4\xe4skel\xe4inen":     "Jääskeläinen",
		"\x8aimon Zo\xe9":           "Šimon Zoé",
		"\x1b[2Ja\x07\u009bb\r\nc":  "[2Jab  c",
		"\u202eabc\u2066 \x00\x00 ": "abc",
		strings.Repeat("é", 500):    strings.Repeat("é", 127),
	} {
		if got := format.NewName(raw).Decode(codePages); got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}

func TestWithoutCodePagesANameIsLatin1(t *testing.T) {
	if got := format.NewName("Zo\xe9\x9b").Decode(nil); got != "Zoé" {
		t.Errorf("got %q", got)
	}
}

func TestRMVSaysWhetherANameIsUTF8(t *testing.T) {
	for version, want := range map[int]string{1: "葢", 2: "ȑ"} {
		if got := read(t, "", rmv(version, "\xc8\x91", nil)).Player.Decode(codePages); got != want {
			t.Errorf("version %d: got %q, want %q", version, got, want)
		}
	}
}

func TestDecodingATextKeepsTheBytesOfAName(t *testing.T) {
	for _, mark := range []string{"", "\ufeff"} {
		if got := read(t, "", []byte(mark+"Player: \xcd\xe6\xbc\xd2\n"+rawvfBoard)).Player.Decode(codePages); got != "玩家" {
			t.Errorf("after %q: got %q", mark, got)
		}
	}
}
