package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is a Web Storage area. One that the browser blocks is empty, and
// refuses every write.
type Storage struct{ area app.Value }

// LocalStorage is shared by all tabs, and lasts.
func LocalStorage() Storage { return Storage{host().Get("storage")} }

// TabStorage belongs to this tab, and survives its reloads.
func TabStorage() Storage { return Storage{host().Get("tabStorage")} }

// Get reads a key.
func (s Storage) Get(key string) (string, bool) {
	if !s.area.Truthy() {
		return "", false
	}
	value := s.area.Call("getItem", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

// Set writes a key. It fails when storage is blocked or full.
func (s Storage) Set(key, value string) (err error) {
	if !s.area.Truthy() {
		return errors.New("storage is blocked")
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("storing %s: %v", key, thrown)
		}
	}()
	s.area.Call("setItem", key, value)
	return nil
}

// Remove deletes a key.
func (s Storage) Remove(key string) {
	if s.area.Truthy() {
		s.area.Call("removeItem", key)
	}
}

// Keys lists every key of the origin, other sites' too.
func (s Storage) Keys() []string {
	if !s.area.Truthy() {
		return nil
	}
	keys := make([]string, s.area.Length())
	for i := range keys {
		keys[i] = s.area.Call("key", i).String()
	}
	return keys
}

// StorageKey is the key that a "storage" event is about, or "" if it is about all.
func (e Event) StorageKey() string {
	if key := e.value.Get("key"); key.Truthy() {
		return key.String()
	}
	return ""
}

// PageID names this load of the page.
func PageID() string { return host().Get("pageID").String() }

// OpenPages lists the pages that were open as the program started, if the browser could tell.
func OpenPages() (ids []string, counted bool) {
	open := host().Call("openPages")
	if !open.Truthy() {
		return nil, false
	}
	for i := range open.Length() {
		ids = append(ids, open.Index(i).String())
	}
	return ids, true
}
