//go:build !bundle

package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"minesweeper/internal/release/wasm"
)

// Bundled reports whether this binary carries the compiled game, and so needs no sources.
const Bundled = false

// cacheLife is how long the programs of other sources are kept. Each takes megabytes.
const cacheLife = 7 * 24 * time.Hour

// LoadProgram compiles the module in sources for the browser, or finds it
// compiled in the user's cache directory. It tells log when there will be a wait.
func LoadProgram(ctx context.Context, sources fs.FS, log io.Writer) (Program, error) {
	dir, cacheErr := cacheDir(sources)
	if cacheErr == nil {
		if program, err := readProgram(os.DirFS(dir)); err == nil {
			return program, nil
		}
	}

	fmt.Fprintln(log, "Compiling the game for the browser. This is done once.")
	program, err := compile(ctx, sources, log)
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

// Fingerprint tells the game in sources from any other.
func Fingerprint(sources fs.FS) string {
	return digest(static, sources)
}

// cacheDir names a directory after the sources and the version of Go.
func cacheDir(sources fs.FS) (string, error) {
	root, err := os.UserCacheDir()
	return filepath.Join(root, "minesweeper", "wasm", digest(sources)+"-"+url.QueryEscape(runtime.Version())), err
}

func cacheProgram(dir string, program Program) error {
	pruneCache(filepath.Dir(dir))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return errors.Join(
		replaceFile(filepath.Join(dir, wasm.Binary), program.Wasm),
		replaceFile(filepath.Join(dir, wasm.Runtime), program.Runtime),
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

func compile(ctx context.Context, sources fs.FS, log io.Writer) (Program, error) {
	dir, err := os.MkdirTemp("", "minesweeper-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, sources); err != nil {
		return Program{}, err
	}
	if err := wasm.Compile(ctx, dir, dir, log); err != nil {
		return Program{}, err
	}
	return readProgram(os.DirFS(dir))
}
