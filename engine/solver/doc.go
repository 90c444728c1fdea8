// Package solver reasons about a position as a player could: from the open
// numbers and the mine total. It never sees a layout, and never trusts a flag.
//
// [Analyse] gives each covered cell's chance of a mine, taking every layout that
// fits to be equally likely. That is a hard problem in general, so the work has a
// [Budget], and an answer says whether it is exact.
package solver
