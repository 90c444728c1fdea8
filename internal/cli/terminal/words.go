package terminal

import (
	"slices"
	"strings"
	"unicode"

	"minesweeper/internal/input/typed"
	"minesweeper/internal/locale"
)

// A word is the key of a catalog text that lists the ways to type one thing.
type word string

const (
	openWord  word = "terminal.word.open"
	flagWord  word = "terminal.word.flag"
	hintWord  word = "terminal.word.hint"
	whyWord   word = "terminal.word.why"
	undoWord  word = "terminal.word.undo"
	newWord   word = "terminal.word.new"
	menuWord  word = "terminal.word.menu"
	helpWord  word = "terminal.word.help"
	quitWord  word = "terminal.word.quit"
	yesWord   word = "terminal.word.yes"
	noWord    word = "terminal.word.no"
	playWord  word = "terminal.word.play"
	levelWord word = "terminal.word.level"
	rulesWord word = "terminal.word.rules"
	backWord  word = "terminal.word.back"
)

// which finds the word that text is, or returns -1. The player's language goes
// first: the Russian н is "no", though it shares its key with y.
func (p *prompt) which(text string, words ...word) int {
	text = strings.Join(fields(text), " ")
	find := func(catalog *locale.Catalog, spelling string) int {
		return slices.IndexFunc(words, func(w word) bool {
			return slices.Contains(fields(catalog.Text(string(w))), spelling)
		})
	}
	if i := find(p.screen.text, text); i >= 0 {
		return i
	}
	return find(locale.Default(), onLatinKeys(text))
}

// fields splits a line into lower-case words and numbers. A number may follow
// a command without a space, as in "f3 5".
func fields(line string) []string {
	line = strings.TrimLeftFunc(strings.ToLower(typed.Narrow(line)), isSeparator)
	if at := strings.IndexFunc(line, unicode.IsDigit); at > 0 && strings.TrimFunc(line[:at], unicode.IsLetter) == "" {
		line = line[:at] + " " + line[at:]
	}
	return strings.FieldsFunc(line, isSeparator)
}

func isSeparator(r rune) bool { return isBlank(r) || strings.ContainsRune(",;、", r) }

// isBlank counts the byte order mark, with which Windows starts piped text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// onLatinKeys undoes a Russian keyboard layout, which turns "help" into "рудз".
func onLatinKeys(text string) string {
	const latin = "qwertyuiopasdfghjklzxcvbnm"
	russian := []rune("йцукенгшщзфывапролдячсмить")
	return strings.Map(func(r rune) rune {
		if key := slices.Index(russian, r); key >= 0 {
			return rune(latin[key])
		}
		return r
	}, text)
}
