package format

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// TextDecoder turns a file that begins with head into UTF-8, as [Read] does. It
// follows a byte order mark, and knows UTF-16 without one by the zero half of its
// first character. Other bytes pass unchanged, for a [Name] may be in a code page.
func TextDecoder(head []byte) transform.Transformer {
	unmarked := transform.Transformer(transform.Nop)
	if len(head) >= 2 && head[0] == 0 {
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	} else if len(head) >= 2 && head[1] == 0 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.BOMOverride(unmarked)
}

func decodeText(data []byte) string {
	text, _, _ := transform.Bytes(TextDecoder(data), data) // bad input is replaced, not refused
	return string(text)
}
