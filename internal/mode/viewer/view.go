package viewer

import (
	"time"

	"minesweeper/internal/explain/figures"
	"minesweeper/internal/mode"
)

// Tools is the controls of a replay.
type Tools struct {
	Playing bool
	Speed   float64
}

// WhyTools is the controls beside the explanation of a loss.
type WhyTools struct{}

// Timeline is a replay's key moments, and what the review says of the chosen one.
type Timeline struct {
	// Title and Text are empty while the worker thinks.
	Title, Text string
	Moments     []Moment
	// Chosen counts from 1, and is 0 for the overview.
	Chosen int
}

// Moment is a mark on the timeline.
type Moment struct {
	Kind, Title string
	Time        time.Duration
	// Along is from 0 to 1.
	Along float64
}

// Scene implements mode.Mode.
func (v *Viewer) Scene(time.Duration) mode.Scene {
	scene := v.player.scene()
	scene.Odds = v.odds.Percents()
	if !v.onlyWhy {
		scene.Recording = v.recording
		if v.env.Settings.Trail {
			scene.Trail = mode.Trail{Events: v.player.trail(), CellSize: v.recording.Replay.CellSize}
		}
	}
	if step, ok := v.hint.Step(); ok {
		scene.Marks = step.Marks
	} else if moment, ok := v.moments.at(v.moments.chosen); ok {
		scene.Marks = moment.Marks
	}
	if len(scene.Marks) > 0 {
		scene.Pressed = nil // Under an explanation, a sunken cell would pass for an open one.
	}
	return scene
}

// View implements mode.Mode.
func (v *Viewer) View() mode.View {
	entry := &v.recording.Entry
	view := mode.View{Name: "why", Tools: WhyTools{}, OddsShown: v.odds.Shown()}
	view.Level, view.Kind = figures.Choice(entry.Kind, entry.Daily)
	if !v.onlyWhy {
		view.Name, view.Tools = "replay", Tools{Playing: v.player.playing, Speed: speeds[v.player.speed]}
	}
	switch {
	case v.hint.Open():
		view.Card = v.hint.Card()
	case !v.onlyWhy:
		view.Card = v.timeline()
	case v.odds.Shown():
		view.Card = v.odds.Card()
	}
	return view
}

func (v *Viewer) timeline() Timeline {
	review := v.moments.timeline
	if review == nil {
		return Timeline{}
	}
	card := Timeline{Title: v.recording.Title(v.env.Text), Text: review.Survival, Chosen: v.moments.chosen}
	if moment, ok := v.moments.at(card.Chosen); ok {
		card.Title, card.Text = moment.Title, moment.Text
	}
	card.Text = v.env.Text.Sentences(card.Text, v.odds.Interior())
	for _, moment := range review.Moments {
		at := v.player.TurnTime(moment.Turn)
		card.Moments = append(card.Moments, Moment{moment.Kind, moment.Title, at, at.Seconds() / max(v.player.Length().Seconds(), 0.001)})
	}
	return card
}
