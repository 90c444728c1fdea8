package input

import "strings"

// Erase is what Backspace and Delete type.
const Erase = '\b'

// Types reports which of some characters a key types, if any. Letters are in lower case.
func (k Key) Types(characters string) (rune, bool) {
	character := k.character()
	if k.Key == "Backspace" || k.Key == "Delete" {
		character = Erase
	}
	return character, !k.Ctrl && !k.Alt && !k.Meta && strings.ContainsRune(characters, character)
}
