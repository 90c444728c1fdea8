package components

import (
	"encoding/json"

	"minesweeper/internal/input"
	"minesweeper/internal/platform/browser"
)

const bookmarkKey = "go-minesweeper:place"

// keepPlace takes the zoom and the place across a reload.
func keepPlace(z *zoom) {
	storage := browser.TabStorage()
	var place input.Place
	if text, ok := storage.Get(bookmarkKey); ok && json.Unmarshal([]byte(text), &place) == nil {
		z.goTo(place)
	}
	// Not only pagehide, which a phone skips when it discards a tab.
	for _, leaving := range []string{"pagehide", "visibilitychange"} {
		browser.Listen(leaving, func(browser.Event) {
			storage.Remove(bookmarkKey)
			if text, err := json.Marshal(z.place); err == nil && z.clipped() {
				_ = storage.Set(bookmarkKey, string(text)) // At worst, the board opens unzoomed.
			}
		})
	}
}
