// Package regexp takes the place of the standard one in the page.
//
// go-app imports regexp for routes by pattern, of which the page has none. The
// linker still keeps the real package's compiler, and Unicode's tables with it.
// Nothing imports this by this path.
package regexp

const absent = "regexp is left out of the page: see internal/release/wasm"

// A Regexp cannot be made.
type Regexp struct{}

// MustCompile panics.
func MustCompile(string) *Regexp { panic(absent) }

// MatchString panics.
func (*Regexp) MatchString(string) bool { panic(absent) }
