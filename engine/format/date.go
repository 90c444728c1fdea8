package format

import (
	"strings"
	"time"
)

// parseDate reads 2021-10-16T16:06:24 or 16.10.2021.16:06:24, whatever follows.
func parseDate(text string) time.Time {
	var n [6]int
	found := 0
	for field := range strings.FieldsFuncSeq(text, func(char rune) bool { return char < '0' || char > '9' }) {
		if found < len(n) {
			n[found] = wholeNumber(field)
			found++
		}
	}
	if found < len(n) {
		return time.Time{}
	}
	if n[0] <= 31 && strings.Count(text, ".") >= 2 {
		n[0], n[2] = n[2], n[0]
	}
	return date(n[0], n[1], n[2], n[3], n[4], n[5])
}

// date takes a local time for UTC, as no file names its zone. It returns the
// zero time for nonsense.
func date(year, month, day, hour, minute, second int) time.Time {
	if !plausibleYear(year) || month < 1 || month > 12 || day > 31 || hour > 23 || minute > 59 || second > 60 {
		return time.Time{}
	}
	return time.Date(year, time.Month(month), max(day, 1), hour, minute, second, 0, time.UTC)
}

func plausibleYear(year int) bool { return 1990 <= year && year <= 9999 }

func unixDate(microseconds int64) time.Time {
	if when := time.UnixMicro(microseconds).UTC(); plausibleYear(when.Year()) {
		return when
	}
	return time.Time{}
}
