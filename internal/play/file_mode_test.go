package play

import (
	"testing"

	"minesweeper/engine/format"
	"minesweeper/engine/generator"
)

func TestFileModesOfTheRulesThatMoveMines(t *testing.T) {
	for mode, kind := range map[format.Mode]Kind{
		6: {Logic: generator.Any, Strict: true}, 7: {Fair: true, Strict: true}, 8: {Fair: true}, 4: {},
	} {
		if kind.FileMode() != mode || (Kind{}).InMode(mode) != kind {
			t.Errorf("%+v has mode %d, and mode %d is %+v", kind, kind.FileMode(), mode, Kind{}.InMode(mode))
		}
	}
}
