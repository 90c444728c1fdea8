package store

// lastGameKey names the game to resume. In the tab's own storage it is that
// tab's game. In the shared one it is the unfinished game that was played last,
// by which the boot script knows that a new tab will take one up.
const lastGameKey = "last-game"

// lastGame is the record under that key.
type lastGame struct{ records *records }

type pointerRecord struct {
	versioned
	ID string `json:"id"`
}

func (l lastGame) read() (id string, found, writable bool) {
	var pointer pointerRecord
	found, writable = l.records.load(lastGameKey, &pointer, func() bool { return true })
	return pointer.ID, found, writable
}

func (l lastGame) pointAt(id string) {
	pointer := encode(pointerRecord{current, id})
	if l.records.text(lastGameKey) == pointer {
		return
	}
	if _, _, writable := l.read(); writable {
		l.records.set(lastGameKey, pointer)
	}
}

func (l lastGame) release(id string) {
	if last, found, _ := l.read(); found && last == id {
		l.records.remove(lastGameKey)
	}
}
