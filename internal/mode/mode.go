// Package mode is the vocabulary of the application, which runs without a
// browser: Actions go in, and Effects, a Scene and a View come out.
//
// A Mode is one use of the board. Each has a package below this one, and owns
// its state. Modes do not import one another: one asks for another with
// Event.Then. docs/architecture.md says how to add one.
package mode

import (
	"time"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/engine/replay"
	"minesweeper/internal/explain/hint"
	"minesweeper/internal/play"
	"minesweeper/internal/recording"
)

// Handler is a mode, a dialog or a part of one.
type Handler interface {
	// Handle reports whether the action was its own. If not, the next in line is asked.
	Handle(action Action, ev *Event) bool
}

// Mode is one use of the board.
type Mode interface {
	Handler
	// Scene and View are called after every action, so they must be cheap, and change nothing.
	Scene(now time.Duration) Scene
	View() View
}

// Dialog stands over the board, and is the first to be offered each action.
type Dialog interface {
	Handler
	// View is a value of a type of the dialog's own, for which components has a view.
	View() any
}

// Cells is what the player sees of a board. It holds no hidden mine.
type Cells interface {
	Size() board.Size
	View(board.Cell) engine.View
	// Finished is true of a number with nothing left to do around it.
	Finished(board.Cell) bool
	// Start is the cell marked as the first click, or board.Nowhere.
	Start() board.Cell
}

// Scene is what changes too often, or must change too promptly, to wait for a
// render. The page patches it in, inside the event.
type Scene struct {
	// Cells is a pointer. Another one repaints the board, and drops any gesture under way.
	Cells Cells
	Marks []hint.Mark
	// Odds has a percentage or advice.NoChance for each cell, or is nil.
	Odds []byte
	// Pressed is the cells that the mode itself shows pressed.
	Pressed []board.Cell

	// Playable says that cells sink under the player's press.
	Playable bool
	// Holds tells whether a long press on a cell would do anything. It may be nil.
	Holds func(board.Cell) bool
	// FollowsPointer asks for a Point action whenever the mouse moves.
	FollowsPointer bool
	// FollowsKeys asks for a Key action whenever an arrow moves the cursor.
	FollowsKeys bool
	// Paints asks for a Stroke as a pointer is dragged over the cells, and Types for a Typed for each of its characters.
	Paints bool
	Types  string
	// Playhead is nil but in a replay.
	Playhead *Playhead
	Trail    Trail
	// Recording is the game on the board, if it is over or a replay.
	Recording *recording.Recording
	// Clicks is filled in by the counters, for a game in play.
	Clicks Clicks

	// Status is the page's data-status.
	Status      string
	MinesLeft   int
	Clock       time.Duration
	ClockHidden bool
	// Tick is how soon the mode wants a Tick action, or 0 for never.
	Tick time.Duration
}

// Paused is the Status under which the board is veiled.
const Paused = "paused"

// Playhead is a place in a replay.
type Playhead struct {
	// X and Y are the recorded pointer, in cells from the board's corner.
	X, Y float64
	// Place is the timeline's slider, from 0 to TimelinePlaces.
	Place int
}

// Trail is the part of a recorded pointer's path that is drawn.
type Trail struct {
	Events   []replay.Event
	CellSize int
}

// Clicks counts them by kind, a double click being a chord.
type Clicks struct{ Left, Right, Double int }

// TimelinePlaces is how many steps a replay's slider has.
const TimelinePlaces = 200

// View is all that stands around the board. It is a value: the page is drawn
// again when it differs from the one before, so nothing that it points to may
// be changed in place.
type View struct {
	// Name is the page's data-mode.
	Name string
	// Level and Kind describe what is on the board. Level is a standard level's name, "custom", "daily" or "none".
	Level string
	Kind  play.Kind
	// Best is the best time for this kind of game, worded, or "".
	Best      string
	OddsShown bool
	// Tools and Card are nil, or values of types for which components has views.
	Tools, Card any
}

// Tip is a card that is only a quiet line.
type Tip struct {
	Text string
	// ForTouch, if set, takes Text's place on a touch screen.
	ForTouch string
	// Control, if set, is a button after the text, with its Label.
	Control Control
	Label   string
	// Optional tips give way to a notice.
	Optional bool
	// OffersTour adds the offer to learn by playing.
	OffersTour bool
}
