//go:build !js

package locale

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"
)

// Each file is named for its language's code, and that is all it takes to add one.
//
//go:embed catalogs/*.json
var files embed.FS

func builtIn() languages {
	var codes []string
	entries, _ := files.ReadDir("catalogs")
	for _, entry := range entries {
		codes = append(codes, strings.TrimSuffix(entry.Name(), ".json"))
	}
	return newLanguages(codes, load)
}

// load panics on a bad catalog: they are built in, and the tests read them all.
func load(code string) *Catalog {
	c := &Catalog{code: code}
	data, err := files.ReadFile("catalogs/" + code + ".json")
	if err == nil {
		err = json.Unmarshal(data, &c.entries)
	}
	if err != nil {
		panic(fmt.Errorf("catalog %s: %w", code, err))
	}
	return c
}

// Bundle is all the catalogs as one JSON object, by code, for the site to Supply.
func Bundle() ([]byte, error) {
	all := map[string]any{}
	for _, c := range All() {
		all[c.code] = c.entries
	}
	return json.Marshal(all)
}
