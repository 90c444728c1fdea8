// Package store keeps what outlives a page: settings, the game in progress
// and best times. docs/storage.md describes the format.
//
// No failure of storage stops a game. A record that cannot be read is set
// aside, one from a newer version is left alone, and the player is told once.
package store

import (
	"encoding/json"
	"strings"
)

const (
	// The origin may be shared with other sites, as on GitHub Pages.
	prefix  = "go-minesweeper:"
	version = 2
)

// Storage is a key-value store in the manner of localStorage.
type Storage interface {
	Get(key string) (string, bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// Store reads and writes the game's records.
type Store struct {
	storage  Storage
	report   func(Trouble)
	reported map[Trouble]bool
	slots    []AnySlot
	// makeRoom removes something that can be spared, and reports whether it did. A Saver sets it.
	makeRoom func() bool
}

// NewStore keeps records in storage. The slots are those that are backed up or erased.
func NewStore(storage Storage, report func(Trouble), slots ...AnySlot) *Store {
	return &Store{storage: storage, report: report, reported: map[Trouble]bool{}, slots: slots}
}

// versioned opens every record.
type versioned struct {
	Version int `json:"v"`
}

var current = versioned{version}

// upgrade makes a record of any version so far a current one, and reports
// whether it was such. Each version has only added to the one before.
func (v *versioned) upgrade() (known bool) {
	known = v.Version >= 1 && v.Version <= version
	*v = current
	return known
}

// decode reads a record and changes nothing.
func (s *Store) decode(key string, record any) Condition {
	text, ok := s.storage.Get(prefix + key)
	if !ok {
		return Absent
	}
	var head versioned
	switch err := json.Unmarshal([]byte(text), &head); {
	case err != nil || head.Version < 1:
		return Damaged
	case head.Version > version:
		return TooNew
	case json.Unmarshal([]byte(text), record) != nil:
		return Damaged
	}
	return Intact
}

func (s *Store) has(key string) bool {
	_, ok := s.storage.Get(prefix + key)
	return ok
}

// text is empty for a missing key.
func (s *Store) text(key string) string {
	text, _ := s.storage.Get(prefix + key)
	return text
}

func (s *Store) newer(key string) bool { return s.decode(key, &versioned{}) == TooNew }

// load reads a record that stands alone. It reports whether the record was
// read, and whether its key may be written.
func (s *Store) load(key string, record any, valid func() bool) (found, writable bool) {
	switch state := s.decode(key, record); {
	case state == Absent:
		return false, true
	case state == TooNew:
		s.Report(Newer)
		return false, false
	case state == Damaged || !valid():
		return false, s.setAside(key)
	}
	return true, true
}

// setAside moves a spoiled record, unchanged, to a key that nothing reads. If
// there is no room for that, the record stays where it is.
func (s *Store) setAside(key string) bool {
	text := s.text(key)
	if !s.set(s.AsideKey(key, s.has), text) {
		return false
	}
	s.remove(key)
	return true
}

func (s *Store) write(key string, record any) bool {
	return s.set(key, encode(record))
}

func encode(record any) string {
	text, err := json.Marshal(record)
	if err != nil {
		panic(err) // Records hold only numbers, strings and flags.
	}
	return string(text)
}

func (s *Store) set(key, text string) bool {
	if !s.trySet(key, text) {
		s.Report(CannotSave)
		return false
	}
	return true
}

func (s *Store) trySet(key, text string) bool {
	for s.storage.Set(prefix+key, text) != nil {
		if s.makeRoom == nil || !s.makeRoom() {
			return false
		}
	}
	return true
}

func (s *Store) remove(key string) { s.storage.Remove(prefix + key) }

// keysUnder lists our keys that start with stem.
func (s *Store) keysUnder(stem string) []string {
	var keys []string
	for _, key := range s.storage.Keys() {
		if strings.HasPrefix(key, prefix+stem) {
			keys = append(keys, key[len(prefix):])
		}
	}
	return keys
}
