// Package sound plays the game's effects and its music.
package sound

import "minesweeper/internal/play"

// Player sounds the moves and plays the music.
type Player struct{}

// NewPlayer makes a silent player.
func NewPlayer() *Player { return &Player{} }

// SetVolumes takes the positions of the two sliders, from 0, which is off, to 1.
func (p *Player) SetVolumes(effects, music float64) { _, _ = effects, music }

// Play sounds one move.
func (p *Player) Play(play.Outcome) {}
