package locale

import (
	"embed"
	"strings"
	"sync"
)

// Each file is named for its language's code, and that is all it takes to add one.
//
//go:embed catalogs/*.json
var files embed.FS

const defaultCode = "en"

// catalogs reads each language only when it is wanted.
var catalogs = sync.OnceValues(func() (codes []string, byCode map[string]func() *Catalog) {
	byCode = map[string]func() *Catalog{}
	entries, _ := files.ReadDir("catalogs")
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), ".json")
		codes = append(codes, code)
		byCode[code] = sync.OnceValue(func() *Catalog { return load(code) })
	}
	return codes, byCode
})

// Default is the English catalog.
func Default() *Catalog {
	english, _ := Find(defaultCode)
	return english
}

// All lists the catalogs, in the order of their codes.
func All() []*Catalog {
	codes, byCode := catalogs()
	all := make([]*Catalog, len(codes))
	for i, code := range codes {
		all[i] = byCode[code]()
	}
	return all
}

// Find takes a code, a tag such as zh-CN, or a POSIX locale such as ru_RU.UTF-8.
// It goes by the language alone, as the boot script does for the first screen.
func Find(tag string) (*Catalog, bool) {
	code := strings.ToLower(strings.TrimSpace(tag))
	if end := strings.IndexAny(code, "-_.@"); end >= 0 {
		code = code[:end]
	}
	if _, byCode := catalogs(); byCode[code] != nil {
		return byCode[code](), true
	}
	return nil, false
}

// Match is the first of the preferred languages that there is, or else English.
func Match(preferences ...string) *Catalog {
	for _, tag := range preferences {
		if catalog, ok := Find(tag); ok {
			return catalog
		}
	}
	return Default()
}
