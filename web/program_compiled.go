//go:build !bundle

package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// The names of a program's two files in the cache.
const (
	cachedWasm    = "app.wasm"
	cachedRuntime = "wasm_exec.js"
)

// cacheLife is how long the programs of other sources are kept. Each takes megabytes.
const cacheLife = 7 * 24 * time.Hour

// LoadProgram compiles the module in sources for the browser, or finds it
// compiled in the user's cache directory. It tells log when there will be a wait.
func LoadProgram(ctx context.Context, sources fs.FS, log io.Writer) (Program, error) {
	dir, cacheErr := cacheDir(sources)
	if cacheErr == nil {
		if program, err := readProgram(filepath.Join(dir, cachedWasm), filepath.Join(dir, cachedRuntime)); err == nil {
			return program, nil
		}
	}

	fmt.Fprintln(log, "Compiling the game for the browser. This is done once.")
	program, err := compile(ctx, sources)
	if err != nil {
		return Program{}, fmt.Errorf("compiling the game: %w", err)
	}
	if cacheErr == nil {
		cacheErr = cacheProgram(dir, program)
	}
	if cacheErr != nil {
		fmt.Fprintln(log, "The compiled game could not be kept for next time:", cacheErr)
	}
	return program, nil
}

// cacheDir names a directory after the sources and the version of Go.
func cacheDir(sources fs.FS) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	fmt.Fprintln(sum, runtime.Version())
	err = fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sources, name)
		fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(data))
		return err
	})
	return filepath.Join(root, "minesweeper", "wasm", fmt.Sprintf("%.12x", sum.Sum(nil))), err
}

func readProgram(wasmPath, runtimePath string) (Program, error) {
	wasm, wasmErr := os.ReadFile(wasmPath)
	script, scriptErr := os.ReadFile(runtimePath)
	return Program{Wasm: wasm, Runtime: script}, errors.Join(wasmErr, scriptErr)
}

func cacheProgram(dir string, program Program) error {
	pruneCache(filepath.Dir(dir))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return errors.Join(
		replaceFile(filepath.Join(dir, cachedWasm), program.Wasm),
		replaceFile(filepath.Join(dir, cachedRuntime), program.Runtime),
	)
}

// pruneCache does what it can: an entry left behind only takes space.
func pruneCache(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLife {
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}

func compile(ctx context.Context, sources fs.FS) (Program, error) {
	dir, err := os.MkdirTemp("", "minesweeper-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, sources); err != nil {
		return Program{}, err
	}

	// The flags are the Makefile's, so both ways of building give the same site.
	wasm := filepath.Join(dir, cachedWasm)
	if _, err := runGo(ctx, dir, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm, "."); err != nil {
		return Program{}, err
	}
	goroot, err := runGo(ctx, dir, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	return readProgram(wasm, filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
}

// runGo runs the go command with the browser as its target, and returns what it prints.
func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("the go command is not on PATH; a binary from `make build` does not need it")
	case err != nil:
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
