package store

import "encoding/json"

// A Slot is a record that stands alone, and whose value another package
// defines. The value is stored as JSON.
type Slot[T any] struct {
	Key string
	// Valid may be nil if all that decodes is valid.
	Valid func(T) bool
	// Merge joins this device's value with a backup's. A slot that has it goes
	// into backups, and must be given to NewStore.
	Merge func(ours, theirs T) T
	// Erased says that a slot given to NewStore is erased with the results.
	Erased bool
}

// AnySlot is a Slot of any type.
type AnySlot interface {
	traits() (key string, erased bool)
	parse(text string) backedUp
}

type slotRecord[T any] struct {
	versioned
	Value T `json:"value"`
}

// Load reads the value, which is zero if there is none that can be used.
func (slot Slot[T]) Load(s *Store) T {
	value, _ := slot.load(s)
	return value
}

// Change applies a change to what is stored now, so that it does not undo
// another tab's. It returns the changed value, whether or not that could be written.
func (slot Slot[T]) Change(s *Store, change func(*T)) (value T, written bool) {
	value, writable := slot.load(s)
	change(&value)
	return value, writable && s.records.write(slot.Key, slotRecord[T]{current, value})
}

// Clear removes the value.
func (slot Slot[T]) Clear(s *Store) {
	if !s.records.newer(slot.Key) {
		s.records.remove(slot.Key)
	}
}

func (slot Slot[T]) load(s *Store) (value T, writable bool) {
	var record slotRecord[T]
	found, writable := s.records.load(slot.Key, &record, func() bool { return slot.valid(record.Value) })
	if found {
		value = record.Value
	}
	return value, writable
}

func (slot Slot[T]) valid(value T) bool { return slot.Valid == nil || slot.Valid(value) }

func (slot Slot[T]) traits() (key string, erased bool) { return slot.Key, slot.Erased }

func (slot Slot[T]) parse(text string) backedUp {
	var record slotRecord[T]
	if slot.Merge == nil || json.Unmarshal([]byte(text), &record) != nil || !record.upgrade() || !slot.valid(record.Value) {
		return backedUp{}
	}
	return backedUp{record, func(s *Store) bool {
		_, written := slot.Change(s, func(ours *T) { *ours = slot.Merge(*ours, record.Value) })
		return written
	}}
}
