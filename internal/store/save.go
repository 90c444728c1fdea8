package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"minesweeper/engine"
	"minesweeper/engine/format"
	"minesweeper/internal/play"
)

const (
	gameStem = "game:"
	// lastGameKey names the game to resume. In the tab's own storage it is that
	// tab's game; in the shared one, the game that a new tab takes up.
	lastGameKey = "last-game"
	// chunkSteps bounds what one move writes.
	chunkSteps = 32
)

type headRecord struct {
	versioned
	Kind Kind `json:"kind"`
	// Layout is a masked Tatham ID, so a glance at storage shows no mines.
	Layout string `json:"layout,omitempty"`
	Known  bool   `json:"known,omitempty"`
	Over   bool   `json:"over,omitempty"`
	// These two are for mines that move; see play.Facts.
	LostOnce   bool   `json:"lostOnce,omitempty"`
	Unpunished string `json:"unpunished,omitempty"`
	// These four are a play.Origin.
	Imported bool   `json:"imported,omitempty"`
	Practice bool   `json:"practice,omitempty"`
	Daily    string `json:"daily,omitempty"`
	ToBeat   int64  `json:"toBeat,omitempty"`
}

type chunkRecord struct {
	versioned
	Moves string `json:"moves"`
}

type clockRecord struct {
	versioned
	Millis int64 `json:"ms"`
	// Held is true when the player paused, and not the browser.
	Held bool `json:"held,omitempty"`
}

type pointerRecord struct {
	versioned
	ID string `json:"id"`
}

func headKey(id string) string         { return gameStem + id }
func clockKey(id string) string        { return gameStem + id + ":clock" }
func forkKey(id string) string         { return gameStem + id + ":forked" }
func chunkKey(id string, n int) string { return gameStem + id + ":" + strconv.Itoa(n) }

// Saver keeps one tab's game in storage, move by move.
type Saver struct {
	shared, tab *Store
	random      *rand.Rand
	today       func() time.Time

	game *play.Game
	id   string
	// What storage holds, as far as this tab knows.
	stored bool
	layout *engine.Layout
	known  bool
	over   bool
	steps  int
	tail   string // the text of the last chunk, which always has room
	// mine is false for a game taken up from another tab and not yet played here.
	mine   bool
	failed bool
}

// NewSaver saves games in shared, and notes in tab which one is this tab's.
func NewSaver(shared *Store, tab Storage, random *rand.Rand, today func() time.Time) *Saver {
	// Without the tab's note a reload still resumes the latest game, so its
	// troubles are not worth a message.
	return &Saver{shared: shared, tab: NewStore(tab, func(Trouble) {}), random: random, today: today}
}

// ID names the current game.
func (s *Saver) ID() string { return s.id }

// Begin drops the saved game and follows a new one. A fresh board is not
// stored until there is something to lose.
func (s *Saver) Begin(game *play.Game) {
	if s.stored && s.mine && s.unchanged() {
		s.shared.discardGame(s.id)
	}
	s.releaseLastGame()
	s.follow(game, s.newID())
	s.tab.write(lastGameKey, pointerRecord{versioned: current})
	if game.Facts().Layout != nil {
		s.Save()
	}
}

func (s *Saver) follow(game *play.Game, id string) {
	*s = Saver{shared: s.shared, tab: s.tab, random: s.random, today: s.today, game: game, id: id}
}

// newID sorts by age.
func (s *Saver) newID() string {
	return fmt.Sprintf("%011x%06x", s.today().UnixMilli(), s.random.IntN(1<<24))
}

// Begun is when the game with an ID was dealt.
func Begun(id string) time.Time {
	millis, _ := strconv.ParseInt(id[:min(len(id), 11)], 16, 64) // Any other ID is as old as can be.
	return time.UnixMilli(millis)
}

// Save stores the steps made since the last call.
func (s *Saver) Save() {
	if s.failed {
		return
	}
	if s.stored && !s.unchanged() {
		// Another tab has played on in this game, and may have seen its mines.
		if s.layout != nil {
			s.game.MarkKnown()
			if s.shared.has(headKey(s.id)) {
				s.shared.write(forkKey(s.id), current) // and this tab may see them now
			}
		}
		s.follow(s.game, s.newID())
	}
	if s.shared.has(forkKey(s.id)) {
		s.game.MarkKnown()
	}
	facts := s.game.Facts()
	if !s.saveHead(facts) || !s.saveSteps(facts.Steps) {
		// A save that lags behind would resume with moves missing.
		s.shared.discardGame(s.id)
		s.releaseLastGame()
		s.stored, s.failed = false, true
		return
	}
	s.mine = true
	s.pointAt(s.tab)
	if s.game.Status().Over() {
		// A reload still shows the result, but the next visit starts afresh.
		s.releaseLastGame()
	} else {
		s.pointAt(s.shared)
	}
}

func (s *Saver) unchanged() bool {
	tail, _ := s.shared.storage.Get(prefix + chunkKey(s.id, s.steps/chunkSteps))
	return tail == s.tail
}

func (s *Saver) saveHead(facts play.Facts) bool {
	over := s.game.Status().Over()
	if s.stored && s.layout == facts.Layout && s.known == facts.Known && s.over == over {
		return true
	}
	head := headRecord{versioned: current, Kind: KindOf(facts.Kind), Known: facts.Known, Over: over, LostOnce: facts.LostOnce}
	head.Imported, head.Practice, head.Daily = facts.Origin.Imported, facts.Origin.Practice, facts.Origin.Daily
	head.ToBeat = facts.Origin.ToBeat.Milliseconds()
	if facts.Unpunished != nil {
		head.Unpunished = format.Board{Layout: facts.Unpunished, Start: facts.Start}.ID()
	}
	if facts.Layout != nil {
		head.Layout = format.Board{Layout: facts.Layout, Start: facts.Start}.ID()
	}
	s.stored, s.layout, s.known, s.over = true, facts.Layout, facts.Known, over
	return s.shared.write(headKey(s.id), head)
}

func (s *Saver) saveSteps(steps []play.Step) bool {
	for n := s.steps / chunkSteps; n <= len(steps)/chunkSteps; n++ {
		chunk := steps[n*chunkSteps : min((n+1)*chunkSteps, len(steps))]
		s.tail = encode(chunkRecord{current, encodeSteps(chunk)})
		if !s.shared.set(chunkKey(s.id, n), s.tail) {
			return false
		}
	}
	s.steps = len(steps)
	return true
}

// SaveClock stores the time that has passed since the last move, and whether
// the player holds the game paused.
func (s *Saver) SaveClock(elapsed time.Duration, held bool) {
	if s.stored && s.game.Status() == engine.Playing && s.unchanged() && !s.shared.newer(clockKey(s.id)) {
		s.shared.write(clockKey(s.id), clockRecord{current, elapsed.Milliseconds(), held})
	}
}

func (s *Saver) pointAt(store *Store) {
	pointer := encode(pointerRecord{current, s.id})
	if text, _ := store.storage.Get(prefix + lastGameKey); text == pointer {
		return
	}
	if _, _, writable := store.lastGame(); writable {
		store.set(lastGameKey, pointer)
	}
}

func (s *Saver) releaseLastGame() {
	if id, found, _ := s.shared.lastGame(); found && id == s.id {
		s.shared.remove(lastGameKey)
	}
}

func (s *Store) lastGame() (id string, found, writable bool) {
	var pointer pointerRecord
	found, writable = s.load(lastGameKey, &pointer, func() bool { return true })
	return pointer.ID, found, writable
}

func (s *Store) discardGame(id string) {
	keys := s.gameKeys(id)
	if slices.ContainsFunc(keys, s.newer) {
		return
	}
	for _, key := range keys {
		s.remove(key)
	}
}

func (s *Store) gameKeys(id string) []string {
	return append(s.keysUnder(headKey(id)+":"), headKey(id))
}
