package web

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Write puts the site in a directory, creating it if need be, and removes what
// earlier builds left there. It never changes or removes anybody else's file.
func (s *Site) Write(dir string) error {
	if err := s.checkVacant(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, f := range s.files {
		if err := replaceFile(filepath.Join(dir, f.Name), f.Data); err != nil {
			return err
		}
	}
	return s.removeStale(dir)
}

// checkVacant fails if one of our fixed names belongs to another site.
func (s *Site) checkVacant(dir string) error {
	if page, err := os.ReadFile(filepath.Join(dir, shellName)); err == nil && bytes.Contains(page, []byte(shellMark)) {
		return nil
	}
	for _, f := range s.files {
		path := filepath.Join(dir, f.Name)
		if _, err := os.Lstat(path); err == nil && !f.immutable {
			return fmt.Errorf("%s belongs to another site: move it, or choose another directory", path)
		}
	}
	return nil
}

// removeStale knows our files by their having one of our names with the right
// hash in it, which another tool's app.0123456789ab.wasm will not.
func (s *Site) removeStale(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		superseded := slices.ContainsFunc(s.files, func(f file) bool {
			return f.immutable && f.Name != name && plainName(f.Name) == plainName(name)
		})
		if !superseded || !entry.Type().IsRegular() {
			continue
		}
		path := filepath.Join(dir, name)
		if data, err := os.ReadFile(path); err != nil || hashed(plainName(name), data).Name != name {
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}

// replaceFile changes a file in one step, so that no reader sees half of it.
// A file that is already right keeps its modification time.
func replaceFile(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".minesweeper-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())

	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
