package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestBuildCompilesOncePerVersionOfTheSources(t *testing.T) {
	isolateCache(t)
	dir := t.TempDir()
	run(t, tinyModule(""), "build", "--out", dir).want(t, exitDone, "Compiling")
	found, _ := filepath.Glob(filepath.Join(dir, "app.*.wasm"))
	if len(found) != 1 {
		t.Fatalf("the site has the wasm files %q, want one", found)
	}
	if wasm, _ := os.ReadFile(found[0]); !bytes.HasPrefix(wasm, []byte("\x00asm")) {
		t.Errorf("%s is not WebAssembly", found[0])
	}

	t.Setenv("PATH", "")
	run(t, tinyModule(""), "build", "--out", dir).want(t, exitDone, "")
	run(t, tinyModule("println()"), "build", "--out", dir).want(t, exitFailed, "the go command is not on PATH")
}

func TestBuildReportsWhyItFailed(t *testing.T) {
	isolateCache(t)
	run(t, tinyModule("oops()"), "build", "--out", t.TempDir()).want(t, exitFailed, "undefined: oops")

	notADirectory := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notADirectory, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, tinyModule(""), "build", "--out", notADirectory).want(t, exitFailed, notADirectory)
}
