package web

import (
	"errors"
	"io/fs"

	"minesweeper/internal/release/wasm"
)

// A Program is the game compiled for the browser.
type Program struct {
	Wasm    []byte
	Runtime []byte // wasm_exec.js, from the toolchain that compiled Wasm
	Version string // goes in the shell: in the wasm, every commit would cost players a download
}

// readProgram reads what wasm.Compile wrote.
func readProgram(dir fs.FS) (Program, error) {
	binary, binaryErr := fs.ReadFile(dir, wasm.Binary)
	script, scriptErr := fs.ReadFile(dir, wasm.Runtime)
	return Program{Wasm: binary, Runtime: script}, errors.Join(binaryErr, scriptErr)
}
