package history

import (
	"fmt"
	"slices"
	"strings"
)

const (
	replayStem = "replay:"
	// firstEviction frees enough that the next few games find room too.
	firstEviction     = 16
	evictedForAReplay = 256
)

// replayKey sorts by age. It has the result, since a game that was abandoned
// in one tab may be finished in another.
func replayKey(e *Entry) string {
	return fmt.Sprintf("%s%015d:%s:%s", replayStem, e.endedMillis(), e.Result, escape(e.ID))
}

// gameOf is the ID in a replay's key.
func gameOf(key string) string {
	id := fields{rest: key[strings.LastIndexByte(key, ':')+1:]}
	return id.text()
}

// Replay is a game's replay, or nil if none is kept.
func (l *Library) Replay(e *Entry) (replay []byte, err error) {
	key := replayKey(e)
	err = l.db.Transact(func() { replay, _ = l.checkReplay(key, l.db.Get(key)[0]) })
	return replay, err
}

// checkReplay unwraps a stored replay, and tells whether its key is free.
func (l *Library) checkReplay(key string, value []byte) (replay []byte, free bool) {
	replay, state := unwrap(value)
	switch state {
	case tooNew:
		l.trouble(Newer)
	case spoiled:
		l.setAside(key)
		return nil, true
	}
	return replay, state == absent
}

// addReplays leaves alone those that are stored already.
func (l *Library) addReplays(keys []string, replays [][]byte) {
	for i, value := range l.db.Get(keys...) {
		if _, free := l.checkReplay(keys[i], value); free {
			l.db.Put(keys[i], append([]byte(versionLine), replays[i]...))
		}
	}
}

// transactEvicting gives up old replays, about limit at most, until work fits.
func (l *Library) transactEvicting(limit int, work func()) error {
	err := l.db.Transact(work)
	for count := firstEviction; isFull(err) && limit > 0 && l.evict(count); count *= 2 {
		limit -= count
		err = l.db.Transact(work)
	}
	return err
}

// evict deletes the oldest replays that set no record, and tells whether there were any.
func (l *Library) evict(count int) (evicted bool) {
	best := l.local.BestGames()
	err := l.db.Transact(func() {
		keys := slices.DeleteFunc(l.db.Keys(replayStem), func(key string) bool { return best[gameOf(key)] })
		for some := range slices.Chunk(keys, firstEviction) {
			for i, value := range l.db.Get(some...) {
				if _, state := unwrap(value); state != tooNew && count > 0 {
					l.db.Delete(some[i])
					evicted, count = true, count-1
				}
			}
			if count == 0 {
				return
			}
		}
	})
	if err != nil || !evicted {
		return false
	}
	l.trouble(Evicted)
	return true
}
