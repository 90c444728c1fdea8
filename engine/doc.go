// Package engine holds the rules of Minesweeper.
//
// A [Layout] says where the mines are, and never changes. A [Game] is a layout
// with what the player has opened and marked. It changes only through
// [Game.Apply], which takes a [Move] and returns the cells whose [View] changed,
// so a front end repaints just those, and a layout with its moves is a complete
// record of a game.
//
// The package has no clock and no randomness. Layouts come from package
// generator, or from a file.
package engine
