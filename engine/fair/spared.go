package fair

import (
	"slices"

	"minesweeper/engine/board"
	"minesweeper/engine/internal/census"
)

// Spared lists, in order, the guesses that Fair rules would make safe if one of them
// were opened now. It is for help that a player has asked for.
func Spared(position *board.Position) []board.Cell {
	t := &trial{Census: census.Acquire(judgementSteps, 0)}
	defer t.Release()
	t.Load(position)
	outcome := t.Count()
	if outcome == census.Counted {
		t.Settle()
	} else if outcome != census.OverBudget {
		return nil
	}
	var guesses []board.Cell
	for cell := range board.Cell(position.Size().Cells()) {
		if t.Sites[cell].State == census.Undecided {
			guesses = append(guesses, cell)
		}
	}
	if outcome == census.OverBudget || !t.hasSafeCell() {
		return guesses
	}
	even := slices.DeleteFunc(guesses, func(cell board.Cell) bool { return !census.IsEven(t.Chance(cell)) })
	return slices.DeleteFunc(even, func(cell board.Cell) bool {
		t.Steps = judgementSteps
		tossUp, judged := census.TossUp(t.Census, cell)
		return judged && tossUp == nil
	})
}
