package store

const pendingStem = "pending:"

// Pending is a game on its way to the history, which takes a while to write
// and may have no room.
type Pending struct {
	versioned
	// Result is a line in the history's own format.
	Result string `json:"result"`
	Replay []byte `json:"replay,omitempty"`
}

// PendingGames lists the IDs of the games that are pending.
func (s *Store) PendingGames() []string {
	ids := s.keysUnder(pendingStem)
	for i, key := range ids {
		ids[i] = key[len(pendingStem):]
	}
	return ids
}

// Pending reads a pending game. One whose result is not valid is set aside.
func (s *Store) Pending(id string, valid func(result string) bool) (pending Pending, found bool) {
	found, _ = s.load(pendingStem+id, &pending, func() bool { return valid(pending.Result) })
	return pending, found
}

// KeepPending fails in silence, since the history may well take the game.
func (s *Store) KeepPending(id string, pending Pending) {
	if pending.versioned = current; !s.newer(pendingStem + id) {
		s.trySet(pendingStem+id, encode(pending))
	}
}

// DropPending forgets a game that has reached the history.
func (s *Store) DropPending(id string) {
	if !s.newer(pendingStem + id) {
		s.remove(pendingStem + id)
	}
}
