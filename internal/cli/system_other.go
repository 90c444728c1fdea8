//go:build !windows

package cli

// systemLanguages has nothing to add to the environment's locale.
func systemLanguages() []string { return nil }

// enableColour has nothing to do: these terminals obey ANSI codes unasked.
func enableColour(int) bool { return true }
