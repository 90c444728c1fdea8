package generator_test

import (
	"encoding/json"
	"slices"
	"testing"

	"minesweeper/engine/generator"
)

func TestARuleIsStoredByName(t *testing.T) {
	const stored = `["opening","safe"]`
	rules := []generator.FirstClick{0, generator.Safe}
	if got, err := json.Marshal(rules); err != nil || string(got) != stored {
		t.Errorf("wrote %s, %v, want %s", got, err, stored)
	}
	var read []generator.FirstClick
	if err := json.Unmarshal([]byte(stored), &read); err != nil || !slices.Equal(read, rules) {
		t.Errorf("read %v, %v, want %v", read, err, rules)
	}
}

func TestUnknownRulesAreRefused(t *testing.T) {
	rule := generator.Safe
	if err := rule.UnmarshalText([]byte("lucky")); err == nil || rule != generator.Safe {
		t.Errorf("reading an unknown name left %v, with error %v", rule, err)
	}
	if text, err := generator.FirstClick(2).MarshalText(); err == nil {
		t.Errorf("wrote an unknown rule as %s", text)
	}
}
