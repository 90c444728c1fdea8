package terminal

import (
	"fmt"
	"strings"

	"minesweeper/engine"
	"minesweeper/engine/board"
	"minesweeper/internal/input/typed"
	"minesweeper/internal/play"
)

// A choice is a line of a menu, taken by its number or its word.
type choice struct {
	label string
	word  word
	take  func() error
}

// menu returns errMenu when it should be shown again.
func (s *session) menu() error {
	return s.choose(s.Text.Text("menu.title"), []choice{
		{s.Text.Text("terminal.menu.play", "level", s.describe(s.kind.Level)), playWord, s.playNew},
		{s.Text.Text("terminal.menu.level"), levelWord, s.chooseLevel},
		{s.Text.Text("terminal.menu.exit"), quitWord, func() error { return errQuit }},
	})
}

func (s *session) chooseLevel() error {
	var choices []choice
	for _, named := range play.StandardLevels() {
		choices = append(choices, choice{s.describe(named.Level), word("level." + named.Name), func() error {
			s.kind.Level = named.Level
			return errMenu
		}})
	}
	return s.choose(s.Text.Text("level.title"), append(choices,
		choice{s.Text.Text("level.custom"), "level.custom", s.askLevel},
		choice{s.Text.Text("terminal.menu.back"), backWord, func() error { return errMenu }},
	))
}

func (s *session) choose(title string, choices []choice) error {
	s.println("")
	s.println(s.paint(bold, title))
	words := make([]word, len(choices))
	for i, c := range choices {
		s.println(fmt.Sprintf("  %d  %s", i+1, c.label))
		words[i] = c.word
	}
	for {
		line, err := s.ask("")
		if err != nil {
			return err
		}
		if n, ok := oneNumber(line, 1, len(choices)); ok {
			return choices[n-1].take()
		}
		if i := s.which(line, words...); i >= 0 {
			return choices[i].take()
		}
		s.say("terminal.menu.range", "most", len(choices))
	}
}

func (s *session) askLevel() error {
	s.say("terminal.custom")
	var (
		level engine.Level
		err   error
	)
	if level.Width, err = s.askField(typed.Width, engine.MinSide, board.MaxSide); err != nil {
		return err
	}
	if level.Height, err = s.askField(typed.Height, engine.MinSide, board.MaxSide); err != nil {
		return err
	}
	if level.Mines, err = s.askField(typed.Mines, 1, level.Cells()-1); err != nil {
		return err
	}
	s.kind.Level = level
	return errMenu
}

// askField returns errMenu for an empty line.
func (s *session) askField(field typed.Field, least, most int) (int, error) {
	question := s.Text.Text("terminal.field", "name", s.Text.Text("custom."+string(field)), "least", least, "most", most)
	for {
		line, err := s.ask(question + " ")
		if err != nil {
			return 0, err
		}
		if strings.TrimSpace(line) == "" {
			return 0, errMenu
		}
		if n, ok := oneNumber(line, least, most); ok {
			return n, nil
		}
		s.println(typed.Fault{Field: field, Least: least, Most: most}.Message().In(s.Text))
	}
}

// oneNumber takes spaces and commas for digit grouping only where a number can
// be that long, so that a width of "3 5" is not 35.
func oneNumber(line string, least, most int) (int, bool) {
	n, ok := typed.Number(strings.TrimFunc(line, isBlank), least, most)
	return n, ok && (n >= 1000 || len(fields(line)) == 1)
}
