// Package order sorts short lists. Package slices is compiled afresh for each
// type of element, which adds some 5 KB to the download every time.
package order

import "sort"

// By is slices.SortStableFunc.
func By[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
