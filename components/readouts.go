package components

import (
	"fmt"
	"strconv"
	"time"

	"minesweeper/internal/desk"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/platform/browser"
)

// readouts patches the Scene into the page around the board. Each of its
// elements is rendered once with a constant, and so is left alone by go-app.
type readouts struct {
	app, mines, clock browser.Element
	// The classic theme's counters.
	minesDisplay, clockDisplay browser.Element

	// What is on show. Nothing is, while the theme is empty.
	theme, status string
	minesLeft     int
	time          time.Duration
	clockText     string
	playhead      *mode.Playhead
	counters      liveCounters
	trail         trail
}

func findReadouts() readouts {
	return readouts{
		app:          browser.Find(".app"),
		mines:        browser.Find("[data-value=mines-left]"),
		clock:        browser.Find("[data-value=clock]"),
		minesDisplay: browser.Find(".mines .display"),
		clockDisplay: browser.Find(".time .display"),
	}
}

func (r *readouts) show(scene mode.Scene, theme string) {
	all, seconds := theme != r.theme, scene.Clock.Truncate(time.Second)
	if scene.ClockHidden {
		seconds = hiddenClock
	}
	if scene.Status != r.status {
		r.app.SetAttribute("data-status", scene.Status)
	}
	if all || scene.MinesLeft != r.minesLeft {
		r.mines.SetText(strconv.Itoa(scene.MinesLeft))
		showOnDisplay(r.minesDisplay, fmt.Sprintf("%03d", scene.MinesLeft), theme)
	}
	if all || seconds != r.time {
		r.showClock(seconds, theme)
	}
	if at := scene.Playhead; at != nil && (r.playhead == nil || *at != *r.playhead) {
		showPlayhead(*at, seconds)
	}
	r.counters.show(r.clockText, scene.Clicks)
	r.trail.show(scene.Trail)
	r.theme, r.status, r.minesLeft, r.time, r.playhead = theme, scene.Status, scene.MinesLeft, seconds, scene.Playhead
}

// hiddenClock is a time that shows as dashes.
const hiddenClock = -1

func (r *readouts) showClock(seconds time.Duration, theme string) {
	clock, digits := "–:––", "---"
	if seconds != hiddenClock {
		clock, digits = locale.Clock(seconds), fmt.Sprintf("%03d", int(seconds/time.Second))
	}
	r.clockText = clock
	r.clock.SetText(clock)
	showOnDisplay(r.clockDisplay, digits, theme)
}

// afterRender finds again what a render may have made anew.
func (r *readouts) afterRender(counters desk.View) {
	r.playhead = nil
	r.counters.find(counters)
}

// showPlayhead moves the recorded pointer and the timeline's slider.
func showPlayhead(at mode.Playhead, clock time.Duration) {
	pointer := browser.Find(".pointer")
	pointer.SetStyle("--column", strconv.FormatFloat(at.X, 'f', 3, 64))
	pointer.SetStyle("--row", strconv.FormatFloat(at.Y, 'f', 3, 64))
	if slider := browser.Find(".viewer input"); slider.Exists() {
		slider.SetValue(strconv.Itoa(at.Place))
		slider.SetAttribute("aria-valuetext", locale.Clock(clock))
	}
}
