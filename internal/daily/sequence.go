package daily

import (
	"minesweeper/engine"
	"minesweeper/engine/board"
)

// A sequence is the state of a SplitMix64 generator.
type sequence uint64

func (s *sequence) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below has a bias of under 2⁻⁵⁵ for the cells of a board.
func (s *sequence) below(n int) int { return int(s.next() % uint64(n)) }

// deal draws a start, and then cells until there are enough mines. It passes over
// those that are drawn twice, and those that would keep the start from being a 0.
func (s *sequence) deal(level engine.Level) (start board.Cell, mines []board.Cell) {
	taken := make([]bool, level.Cells())
	start = board.Cell(s.below(len(taken)))
	taken[start] = true
	for at := range level.Neighbours(start) {
		taken[at] = true
	}
	mines = make([]board.Cell, 0, level.Mines)
	for len(mines) < level.Mines {
		if at := s.below(len(taken)); !taken[at] {
			taken[at] = true
			mines = append(mines, board.Cell(at))
		}
	}
	return start, mines
}
