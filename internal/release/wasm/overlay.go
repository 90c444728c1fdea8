package wasm

import (
	_ "embed"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
)

var (
	//go:embed http/http.go
	httpStandIn []byte
	//go:embed regexp/regexp.go
	regexpStandIn []byte
)

// writeOverlay writes to scratch a file for go build's -overlay flag, which
// swaps packages under goroot for their stand-ins, and returns its path.
func writeOverlay(goroot, scratch string) (string, error) {
	replace := map[string]string{}
	for name, standIn := range map[string][]byte{"net/http": httpStandIn, "regexp": regexpStandIn} {
		dir, file := filepath.Join(goroot, "src", name), path.Base(name)+".go"
		entries, err := os.ReadDir(dir)
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if !entry.IsDir() {
				replace[filepath.Join(dir, entry.Name())] = "" // as if deleted
			}
		}
		replace[filepath.Join(dir, file)] = filepath.Join(scratch, file)
		if err := os.WriteFile(filepath.Join(scratch, file), standIn, 0o644); err != nil {
			return "", err
		}
	}

	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	written := filepath.Join(scratch, "overlay.json")
	return written, os.WriteFile(written, overlay, 0o644)
}
