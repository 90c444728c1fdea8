package web

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"
)

//go:embed static/sw.js
var workerSource string

// newWorker returns the service worker that keeps a build's shell and files for offline play.
func newWorker(build string, files []file) (file, error) {
	type entry struct {
		Name      string `json:"name"`
		Integrity string `json:"integrity"`
		Immutable bool   `json:"immutable"`
	}
	entries := make([]entry, len(files))
	for i, f := range files {
		entries[i] = entry{f.Name, f.integrity(), f.immutable}
	}
	description, err := json.Marshal(map[string]any{"id": build, "files": entries})
	source := strings.Replace(workerSource, `"{{build}}"`, strconv.Quote(string(description)), 1)
	return fixed(workerName, []byte(source)), err
}
