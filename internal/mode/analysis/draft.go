package analysis

import (
	"minesweeper/internal/mode"
	"minesweeper/internal/sketch"
	"minesweeper/internal/store"
)

// draft is kept twice: for later visits, and by each tab for as long as it shows Analyse.
var draft = store.Slot[sketch.Sketch]{Key: "draft", Valid: sketch.Sketch.Valid}

// WasOpen reports whether this tab showed Analyse before it was reloaded.
func WasOpen(env *mode.Env) bool { return draft.Load(env.Tab).Valid() }

func loadDraft(env *mode.Env) sketch.Sketch {
	for _, kept := range []*store.Store{env.Tab, env.Store} {
		if s := draft.Load(kept); s.Valid() {
			return s
		}
	}
	return *Empty().Sketch
}

func saveDraft(env *mode.Env, s sketch.Sketch) {
	set := func(kept *sketch.Sketch) { *kept = s }
	draft.Change(env.Tab, set)
	// An empty board is not worth the loss of a drawing.
	if !s.Blank() {
		draft.Change(env.Store, set)
	}
}

func closeDraft(env *mode.Env) { draft.Clear(env.Tab) }
