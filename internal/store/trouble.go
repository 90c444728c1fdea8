package store

import "strconv"

// Trouble is something about storage that the player should be told.
type Trouble string

// The troubles of local storage and of the history's database.
const (
	CannotSave  Trouble = "cannot-save"
	Spoiled     Trouble = "spoiled"
	Newer       Trouble = "newer"
	Unavailable Trouble = "unavailable"
	Full        Trouble = "full"
	Evicted     Trouble = "evicted"
)

// Report tells the player of a trouble, unless they know of it already.
func (s *Store) Report(trouble Trouble) {
	if !s.reported[trouble] {
		s.reported[trouble] = true
		s.report(trouble)
	}
}

// Reported tells whether the player has been told of a trouble.
func (s *Store) Reported(trouble Trouble) bool { return s.reported[trouble] }

// Condition is the state in which a stored value was found.
type Condition uint8

// The conditions.
const (
	Intact Condition = iota
	Absent
	Damaged
	TooNew
)

const spoiledStem = "spoiled:"

// AsideKey reports a damaged value, and finds it a free key that nothing reads.
func (s *Store) AsideKey(key string, taken func(key string) bool) string {
	s.Report(Spoiled)
	for n := 1; ; n++ {
		if aside := spoiledStem + key + ":" + strconv.Itoa(n); !taken(aside) {
			return aside
		}
	}
}
