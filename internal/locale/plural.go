package locale

import (
	"slices"
	"strconv"
	"strings"
)

// A catalog states its own plural rules, in CLDR's syntax for whole numbers.
// The tables of x/text would add to the download, so the tests only
// check the rules against them.
const pluralRulesKey = "language.plurals"

func (c *Catalog) pluralForm(count int) string {
	rules, _ := c.entry(pluralRulesKey).(map[string]any)
	for form, stored := range rules {
		rule, _ := stored.(string)
		if form != "other" && holds(rule, max(count, -count)) {
			return form
		}
	}
	return "other"
}

// holds judges a rule such as "n % 10 = 2..4 and n % 100 != 12..14 or n = 0".
func holds(rule string, n int) bool {
	return slices.ContainsFunc(strings.Split(rule, " or "), func(alternative string) bool {
		return !slices.ContainsFunc(strings.Split(alternative, " and "), func(relation string) bool {
			return !relates(strings.ReplaceAll(relation, " ", ""), n)
		})
	})
}

func relates(relation string, n int) bool {
	operand, ranges, _ := strings.Cut(relation, "=")
	operand, negated := strings.CutSuffix(operand, "!")
	if modulus, _ := strconv.Atoi(strings.TrimPrefix(operand, "n%")); modulus > 0 {
		n %= modulus
	}
	return negated != slices.ContainsFunc(strings.Split(ranges, ","), func(span string) bool {
		first, last, isRange := strings.Cut(span, "..")
		if !isRange {
			last = first
		}
		least, _ := strconv.Atoi(first)
		most, _ := strconv.Atoi(last)
		return n >= least && n <= most
	})
}
