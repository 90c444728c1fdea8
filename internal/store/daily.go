package store

import "time"

const attemptStem = "daily:"

// Attempt is the first attempt at a daily board, the only one that counts.
type Attempt struct {
	versioned
	Game string `json:"game"`
	// Result is "won", "lost", or "abandoned" until it is either.
	Result   string `json:"result"`
	Millis   int64  `json:"ms"`
	Assisted bool   `json:"assisted,omitempty"`
}

// Time is how long the attempt took.
func (a Attempt) Time() time.Duration { return time.Duration(a.Millis) * time.Millisecond }

func (a *Attempt) valid() bool {
	return a.Millis >= 0 && (a.Result == "won" || a.Result == "lost" || a.Result == "abandoned")
}

func (s *Store) loadAttempt(date string) (attempt Attempt, found, writable bool) {
	found, writable = s.load(attemptStem+date, &attempt, attempt.valid)
	return attempt, found, writable
}

// Attempt is how a day's board went, if it has been tried.
func (s *Store) Attempt(date string) (Attempt, bool) {
	attempt, found, _ := s.loadAttempt(date)
	return attempt, found
}

// DaysTried lists the dates that have a first attempt.
func (s *Store) DaysTried() []string {
	dates := s.keysUnder(attemptStem)
	for i, key := range dates {
		dates[i] = key[len(attemptStem):]
	}
	return dates
}

// NoteAttempt stores how a game on a daily board stands, and reports whether
// that game is the first attempt. Once it is won or lost, that stands.
func (s *Store) NoteAttempt(date string, attempt Attempt) bool {
	first, found, writable := s.loadAttempt(date)
	if found && first.Game != attempt.Game {
		return false
	}
	if writable && (!found || first.Result == "abandoned") {
		attempt.versioned = current
		s.write(attemptStem+date, attempt)
	}
	return true
}
