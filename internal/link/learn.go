package link

import (
	"slices"
	"strings"

	"minesweeper/internal/course/drill"
	"minesweeper/internal/course/lesson"
	"minesweeper/internal/locale"
)

// Learn is a place in Learn.
type Learn struct {
	// Place is "learn", "lesson" or "drill", as the control that opens it is named.
	Place string
	Topic string
}

// parseLearn returns nil for a link that is not to Learn.
func parseLearn(values map[string]string) (*Learn, error) {
	for _, place := range []string{"lesson", "drill", "learn"} {
		topic, named := values[place]
		if !named {
			continue
		}
		if len(values) > 1 {
			return nil, locale.Say("link.learn-alone")
		}
		key, topics := "link.bad-lesson", lesson.Names()
		if place == "drill" {
			key, topics = "link.bad-drill", drill.Names()
		}
		if place != "learn" && !slices.Contains(topics, topic) {
			return nil, locale.Say(key, "text", excerpt(topic), "topics", strings.Join(topics, ", "))
		}
		return &Learn{place, topic}, nil
	}
	return nil, nil
}
