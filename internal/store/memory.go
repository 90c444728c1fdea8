package store

import (
	"maps"
	"slices"
)

// Memory is a Storage that lasts only as long as the program.
type Memory map[string]string

// Get reads a key.
func (m Memory) Get(key string) (string, bool) {
	text, found := m[key]
	return text, found
}

// Set never fails.
func (m Memory) Set(key, text string) error {
	m[key] = text
	return nil
}

// Remove deletes a key.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys lists the keys in order.
func (m Memory) Keys() []string { return slices.Sorted(maps.Keys(m)) }
