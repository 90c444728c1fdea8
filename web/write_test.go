package web

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the directory holds %q, want %q", got, want)
	}
}

func plant(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("theirs"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWriteReplacesAnEarlierBuildAndNothingElse(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	if err := newTestSite(t, "one").Write(dir); err != nil {
		t.Fatal(err)
	}
	theirs := []string{"CNAME", "style.css", "app.0123456789ab.wasm", hashed("photo.png", []byte("theirs")).Name}
	plant(t, dir, theirs...)

	next := newTestSite(t, "two")
	if err := next.Write(dir); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, dir, append(theirs, next.names()...)...)
	if page, _ := os.ReadFile(filepath.Join(dir, shellName)); !slices.Equal(page, next.find(shellName).Data) {
		t.Error("the shell was not replaced")
	}
}

func TestWriteRefusesToOverwriteAnotherSite(t *testing.T) {
	site := newTestSite(t, "wasm")
	for _, name := range []string{shellName, manifestName, workerName} {
		dir := t.TempDir()
		plant(t, dir, name)
		if err := site.Write(dir); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("writing over a foreign %s: got %v, want an error that names it", name, err)
		}
		wantFiles(t, dir, name)
	}
}
