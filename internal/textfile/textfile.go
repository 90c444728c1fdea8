// Package textfile reads text in the encodings that editors save it in. The engine's
// formats and the application share it, and it is no part of the engine's promise.
package textfile

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a file into UTF-8. It follows a byte order mark, and knows UTF-16 without
// one by the zero half of its first character. Other bytes pass unchanged, for a
// player's name may be in a code page.
func Decode(data []byte) string {
	text, _, _ := transform.Bytes(decoder(data), data) // bad input is replaced, not refused
	return string(text)
}

// NewReader turns a file that begins with head into UTF-8, as [Decode] does.
func NewReader(file io.Reader, head []byte) io.Reader {
	return transform.NewReader(file, decoder(head))
}

func decoder(head []byte) transform.Transformer {
	unmarked := transform.Transformer(transform.Nop)
	if len(head) >= 2 && head[0] == 0 {
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	} else if len(head) >= 2 && head[1] == 0 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.BOMOverride(unmarked)
}
