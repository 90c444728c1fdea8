//go:build bundle

package web

import (
	"context"
	_ "embed"
	"io"
	"io/fs"
)

var (
	//go:embed bundle/app.wasm
	bundledWasm []byte
	//go:embed bundle/wasm_exec.js
	bundledRuntime []byte
)

// LoadProgram returns the program that make compiled into this binary.
func LoadProgram(context.Context, fs.FS, io.Writer) (Program, error) {
	return Program{Wasm: bundledWasm, Runtime: bundledRuntime}, nil
}
