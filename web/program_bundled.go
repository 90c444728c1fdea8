//go:build bundle

package web

import (
	"context"
	"embed"
	"io"
	"io/fs"
)

// Bundled reports whether this binary carries the compiled game, and so needs no sources.
const Bundled = true

//go:embed bundle/app.wasm bundle/wasm_exec.js
var bundle embed.FS

// LoadProgram returns the program that make compiled into this binary.
func LoadProgram(context.Context, fs.FS, io.Writer) (Program, error) {
	dir, err := fs.Sub(bundle, "bundle")
	if err != nil {
		return Program{}, err
	}
	return readProgram(dir)
}

// Fingerprint tells this binary's game from any other.
func Fingerprint(fs.FS) string {
	return digest(static, bundle)
}
