// Package order sorts lists. Package slices is compiled afresh for each
// type of element, which adds some 5 KB to the download every time.
package order

import (
	"cmp"
	"sort"
)

// By is slices.SortStableFunc, and is for short lists.
func By[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

// Ascending is slices.Sort.
func Ascending[T cmp.Ordered](list []T) {
	sort.Slice(list, func(i, j int) bool { return list[i] < list[j] })
}
