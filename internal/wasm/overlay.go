package wasm

import (
	_ "embed"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
)

//go:embed http/http.go
var httpStandIn []byte

// writeOverlay writes to scratch a file for go build's -overlay flag, which
// swaps the net/http under goroot for the stand-in, and returns its path.
func writeOverlay(goroot, scratch string) (string, error) {
	dir := filepath.Join(goroot, "src", "net", "http")
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, entry := range entries {
		if !entry.IsDir() {
			replace[filepath.Join(dir, entry.Name())] = "" // as if deleted
		}
	}
	standIn := filepath.Join(scratch, "http.go")
	replace[filepath.Join(dir, "http.go")] = standIn

	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return path, errors.Join(os.WriteFile(standIn, httpStandIn, 0o644), os.WriteFile(path, overlay, 0o644))
}
