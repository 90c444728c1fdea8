package store

// lastGameKey names the game to resume. In the tab's own storage it is that
// tab's game. In the shared one it is the unfinished game that was played last,
// by which the boot script knows that a new tab will take one up.
const lastGameKey = "last-game"

type pointerRecord struct {
	versioned
	ID string `json:"id"`
}

func (s *Store) lastGame() (id string, found, writable bool) {
	var pointer pointerRecord
	found, writable = s.load(lastGameKey, &pointer, func() bool { return true })
	return pointer.ID, found, writable
}

func (s *Store) pointAt(id string) {
	pointer := encode(pointerRecord{current, id})
	if s.text(lastGameKey) == pointer {
		return
	}
	if _, _, writable := s.lastGame(); writable {
		s.set(lastGameKey, pointer)
	}
}

// pointAtNextGame fills the place that a game left by ending.
func (s *Store) pointAtNextGame() {
	if !s.has(lastGameKey) {
		if next := s.nextGame(s.savedGames()); next != "" {
			_ = s.storage.Set(prefix+lastGameKey, encode(pointerRecord{current, next})) // It only spares a flicker.
		}
	}
}

func (s *Store) releaseLastGame(id string) {
	if last, found, _ := s.lastGame(); found && last == id {
		s.remove(lastGameKey)
	}
}
