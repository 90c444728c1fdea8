package controller

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/store"
)

// notices is the message beside the board, and the troubles of storage that are yet to become one.
type notices struct {
	shown    *mode.Notice
	troubles []store.Trouble
}

// report may be called from a chore, which always posts an action afterwards.
func (n *notices) report(trouble store.Trouble) { n.troubles = append(n.troubles, trouble) }

func (n *notices) takeTroubles(stored *store.Store) (worded []mode.Notice) {
	for _, trouble := range n.troubles {
		key := "storage." + string(trouble)
		switch trouble {
		case store.Evicted:
			key = "records.evicted"
		case store.Unavailable, store.Full:
			// A browser that blocks one kind of storage mostly blocks both, and one message will do.
			if stored.Reported(store.CannotSave) {
				continue
			}
			key = "records.trouble." + string(trouble)
		}
		worded = append(worded, mode.Notice{Message: locale.Say(key)})
	}
	n.troubles = nil
	return worded
}
