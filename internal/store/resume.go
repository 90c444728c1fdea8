package store

import (
	"slices"
	"strings"
	"time"

	"minesweeper/engine/board"
	"minesweeper/engine/format"
	"minesweeper/internal/play"
)

// savesKept bounds the games that closed tabs leave behind.
const savesKept = 8

// Resumed is a game read back from storage. One under way is paused.
type Resumed struct {
	Game *play.Game
	// Held is true when it was the player who paused it.
	Held bool
}

// Resume reads this tab's game or, in a new tab, the latest unfinished one,
// and follows it from here on.
func (s *Saver) Resume() (Resumed, bool) {
	id, own, _ := s.tab.lastGame()
	if !own {
		id, _, _ = s.shared.lastGame()
	}
	s.sweep(id)
	if id == "" {
		return Resumed{}, false
	}
	resumed, state := s.read(id)
	s.follow(resumed.Game, id)
	switch state {
	case Intact:
		facts := resumed.Game.Facts()
		s.stored, s.layout, s.steps = true, facts.Layout, len(facts.Steps)
		s.tail, _ = s.shared.storage.Get(prefix + chunkKey(id, s.steps/chunkSteps))
		s.mine, s.known, s.over = own, facts.Known, resumed.Game.Status().Over()
		return resumed, true
	case TooNew:
		s.shared.Report(Newer)
	case Damaged:
		for _, key := range s.shared.gameKeys(id) {
			s.shared.setAside(key)
		}
	}
	return Resumed{}, false
}

func (s *Saver) read(id string) (Resumed, Condition) {
	var head headRecord
	if state := s.shared.decode(headKey(id), &head); state != Intact {
		return Resumed{}, state
	}
	facts := play.Facts{Kind: head.Kind.Play(), Start: board.Nowhere, Known: head.Known, LostOnce: head.LostOnce}
	facts.Origin = play.Origin{Imported: head.Imported, Practice: head.Practice, Daily: head.Daily, ToBeat: time.Duration(head.ToBeat) * time.Millisecond}
	if head.Layout != "" {
		dealt, err := format.ParseID(head.Layout)
		if err != nil {
			return Resumed{}, Damaged
		}
		facts.Layout, facts.Start = dealt.Layout, dealt.Start
	}
	if dealt, err := format.ParseID(head.Unpunished); err == nil {
		facts.Unpunished = dealt.Layout
	}
	var state Condition
	if facts.Steps, state = s.readSteps(id); state != Intact {
		return Resumed{}, state
	}
	// Without its clock a game resumes at the time of its last move.
	var clock clockRecord
	if found, _ := s.shared.load(clockKey(id), &clock, func() bool { return clock.Millis < 1<<40 }); !found {
		clock = clockRecord{}
	}
	game, err := play.Restore(facts, time.Duration(clock.Millis)*time.Millisecond, s.random)
	if err != nil {
		return Resumed{}, Damaged
	}
	return Resumed{Game: game, Held: clock.Held}, Intact
}

func (s *Saver) readSteps(id string) ([]play.Step, Condition) {
	var steps []play.Step
	for n := 0; ; n++ {
		var chunk chunkRecord
		switch state := s.shared.decode(chunkKey(id, n), &chunk); state {
		case Absent:
			return steps, Intact
		case Damaged, TooNew:
			return nil, state
		}
		more, err := decodeSteps(chunk.Moves)
		if err != nil || len(more) > chunkSteps {
			return nil, Damaged
		}
		steps = append(steps, more...)
		if len(more) < chunkSteps {
			return steps, Intact
		}
	}
}

// sweep drops the oldest saves, finished ones first, except the one that is wanted.
func (s *Saver) sweep(wanted string) {
	over, unfinished := s.shared.savedGames()
	ids := slices.DeleteFunc(slices.Concat(over, unfinished), func(id string) bool { return id == wanted })
	for _, id := range ids[:max(0, len(ids)-savesKept)] {
		s.shared.discardGame(id)
	}
}

// savedGames lists IDs, oldest first.
func (s *Store) savedGames() (over, unfinished []string) {
	for _, key := range slices.Sorted(slices.Values(s.keysUnder(gameStem))) {
		var head headRecord
		switch id := key[len(gameStem):]; {
		case strings.Contains(id, ":") || s.decode(key, &head) != Intact:
		case head.Over:
			over = append(over, id)
		default:
			unfinished = append(unfinished, id)
		}
	}
	return over, unfinished
}
