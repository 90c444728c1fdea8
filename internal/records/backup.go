package records

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

const attemptStem = "daily:"

// Backup is the settings, best times and daily results, as JSON by key.
func (s *Store) Backup() map[string]string {
	backup := map[string]string{}
	for _, key := range s.keysUnder("") {
		text, _ := s.storage.Get(prefix + key)
		if record := parseBackedUp(key, text); record != nil {
			backup[key] = encode(record)
		}
	}
	return backup
}

// Restorable reports whether a record may be part of a backup.
func Restorable(key, text string) bool { return parseBackedUp(key, text) != nil }

// parseBackedUp returns nil for all but a sound record that belongs in a backup.
func parseBackedUp(key, text string) any {
	parse := func(record any, head *versioned) bool {
		*head = versioned{}
		return json.Unmarshal([]byte(text), record) == nil && *head == current
	}
	switch {
	case key == settingsKey:
		if settings := DefaultSettings(); parse(&settings, &settings.versioned) && settings.valid() {
			return settings
		}
	case strings.HasPrefix(key, bestStem):
		var best bestRecord
		if parse(&best, &best.versioned) && best.valid() && len(best.Times) <= bestKept && key == bestKey(best.Kind.Play()) {
			return best
		}
	case strings.HasPrefix(key, attemptStem):
		var attempt Attempt
		_, err := time.Parse(time.DateOnly, key[len(attemptStem):])
		if err == nil && parse(&attempt, &attempt.versioned) && attempt.Millis >= 0 &&
			slices.Contains([]string{"won", "lost", "abandoned"}, attempt.Result) {
			return attempt
		}
	}
	return nil
}

// Restore merges a backup into what is stored, and reports whether all of it
// could be written. This device's settings stay, if it has any.
func (s *Store) Restore(backup map[string]string) (complete bool) {
	complete = true
	for key, text := range backup {
		var written bool
		switch record := parseBackedUp(key, text).(type) {
		case Settings:
			written = s.has(key) || s.write(key, record)
		case bestRecord:
			written = s.restoreBest(key, record)
		case Attempt:
			written = s.restoreAttempt(key, record)
		}
		complete = complete && written
	}
	return complete
}

func (s *Store) restoreBest(key string, theirs bestRecord) bool {
	ours, writable := s.loadBest(key)
	times := ours.Times
	for _, win := range theirs.Times {
		if Rank(times, win.Game) == 0 {
			times = append(times, win)
		}
	}
	slices.SortStableFunc(times, faster)
	theirs.Times = times[:min(len(times), bestKept)]
	return writable && s.write(key, theirs)
}

// restoreAttempt keeps the earlier attempt. Game IDs sort by age.
func (s *Store) restoreAttempt(key string, theirs Attempt) bool {
	ours, found, writable := s.loadAttempt(key[len(attemptStem):])
	if found && (ours.Game < theirs.Game || ours.Game == theirs.Game && ours.Result != "abandoned") {
		return true
	}
	return writable && s.write(key, theirs)
}

// EraseResults forgets the best times and daily results, spoiled ones too.
// The settings and the games in progress stay.
func (s *Store) EraseResults() {
	for _, stem := range []string{bestStem, attemptStem, "spoiled:"} {
		for _, key := range s.keysUnder(stem) {
			s.remove(key)
		}
	}
}

// Reported tells whether the player has been told of a trouble.
func (s *Store) Reported(trouble Trouble) bool { return s.reported[trouble] }
