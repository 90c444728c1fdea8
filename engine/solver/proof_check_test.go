package solver_test

import (
	"slices"
	"testing"

	"minesweeper/engine/board"
	"minesweeper/engine/solver"
)

// premises are checked by brute force, with none of the prover's code.
type premises struct {
	position *board.Position
	clues    []solver.Clue
	facts    []solver.Fact
	total    bool
}

func (p premises) with(facts ...solver.Fact) premises {
	p.facts = slices.Concat(p.facts, facts)
	return p
}

func (p premises) force(fact solver.Fact) bool {
	return !p.with(solver.Fact{At: fact.At, Mine: !fact.Mine}).consistent()
}

func (p premises) consistent() bool {
	mine := map[board.Cell]bool{}
	for _, fact := range p.facts {
		if was, known := mine[fact.At]; known && was != fact.Mine {
			return false
		}
		mine[fact.At] = fact.Mine
	}
	return p.extend(mine)
}

// extend tries both values of a cell beside a clue, until there is none left.
func (p premises) extend(mine map[board.Cell]bool) bool {
	next := board.Nowhere
	for _, clue := range p.clues {
		mines, free := p.tally(mine, slices.Collect(p.position.Size().Neighbours(clue.At)))
		if number := p.position.Number(clue.At); mines > number || mines+len(free) < number {
			return false
		}
		if next == board.Nowhere && len(free) > 0 {
			next = free[0]
		}
	}
	if next == board.Nowhere {
		mines, free := p.tally(mine, everyCell(p.position))
		return !p.total || mines <= p.position.Mines() && p.position.Mines() <= mines+len(free)
	}
	defer delete(mine, next)
	return slices.ContainsFunc([]bool{false, true}, func(value bool) bool {
		mine[next] = value
		return p.extend(mine)
	})
}

func (p premises) tally(mine map[board.Cell]bool, cells []board.Cell) (mines int, free []board.Cell) {
	for _, at := range cells {
		if value, known := mine[at]; value {
			mines++
		} else if !known && p.position.Number(at) == board.Covered {
			free = append(free, at)
		}
	}
	return mines, free
}

func everyCell(position *board.Position) (cells []board.Cell) {
	for at := range board.Cell(position.Size().Cells()) {
		cells = append(cells, at)
	}
	return cells
}

// checkProofs holds each proof to what it cites, and each fact that it is given
// to what was known before it.
func checkProofs(t *testing.T, position *board.Position, known []solver.Fact, proofs []*solver.Proof) {
	t.Helper()
	for _, proof := range proofs {
		for _, fact := range proof.Given {
			if !slices.Contains(known, fact) {
				t.Fatalf("%+v is given %v, which nothing has shown", proof, fact)
			}
		}
		cited := premises{position, proof.Clues, proof.Given, proof.Total}
		if len(proof.Shows) == 0 && cited.consistent() {
			t.Fatalf("%+v is no contradiction", proof)
		}
		for _, fact := range proof.Shows {
			if !cited.force(fact) {
				t.Fatalf("%+v does not force %v", proof, fact)
			}
		}
		if proof.Rule == solver.Supposition {
			checkSupposition(t, position, proof)
		}
		known = slices.Concat(known, proof.Shows)
	}
}

func checkSupposition(t *testing.T, position *board.Position, proof *solver.Proof) {
	t.Helper()
	for i, step := range proof.Steps {
		if last := i == len(proof.Steps)-1; last != (len(step.Shows) == 0) {
			t.Fatalf("%+v must end at its one contradiction", proof)
		}
	}
	supposed := solver.Fact{At: proof.Shows[0].At, Mine: !proof.Shows[0].Mine}
	checkProofs(t, position, append(slices.Clone(proof.Given), supposed), proof.Steps)
}
