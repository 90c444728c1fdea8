package controller

import (
	"fmt"
	"regexp"
	"strings"

	"minesweeper/internal/dialog/records"
)

// forget takes out of storage the streak's record ("cleared"), the "flags" of results, or the "replays".
func (w *world) forget(what string) {
	delete(w.storage.Memory, "go-minesweeper:"+what)
	for key, value := range w.database.values {
		if strings.HasPrefix(key, "results:") {
			w.database.values[key] = regexp.MustCompile(" "+what+`=\w+`).ReplaceAll(value, nil)
		} else if what == "replays" {
			w.database.Delete(key)
		}
	}
}

// recordsOverview is each group's name, with its wins out of its games.
func recordsOverview(t *tab) string {
	var groups []string
	for _, tally := range t.View().Dialog.Content.(records.View).Overview {
		groups = append(groups, fmt.Sprintf("%s %d/%d", tally.Name(), tally.Won, tally.Played))
	}
	return strings.Join(groups, ", ")
}

func recordsShelf(t *tab) string {
	if shelf := t.View().Dialog.Content.(records.View).Shelf; shelf.Category != "" {
		return describe(shelf)
	}
	return ""
}

// recordsPlaces is the scores of the ranking, with NF after those without flags.
func recordsPlaces(t *tab) string {
	var scores []string
	for _, place := range t.View().Dialog.Content.(records.View).Shelf.Places {
		scores = append(scores, place.Score+map[bool]string{true: " NF"}[place.NoFlags])
	}
	return strings.Join(scores, ", ")
}
