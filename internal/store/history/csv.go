package history

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"time"
)

// The byte order mark tells a spreadsheet that the file is UTF-8.
const csvHeader = "\uFEFFid,ended,width,height,mines,first_click,no_guess,category,result," +
	"seconds,3bv,solved_3bv,clicks,verdict,daily,player,rules,strict\r\n"

var csvSwitch = map[bool]string{false: "off", true: "on"}

// WriteCSV writes one row for each game, with its time in UTC.
func WriteCSV(w io.Writer, games []*Entry) error {
	out := bufio.NewWriterSize(w, writeSize)
	_, _ = out.WriteString(csvHeader) // Flush reports any error.
	for _, e := range games {
		level := e.Kind.Level
		row := []string{
			csvText(e.ID), e.Ended.UTC().Format(time.RFC3339),
			strconv.Itoa(level.Width), strconv.Itoa(level.Height), strconv.Itoa(level.Mines),
			e.Kind.FirstClick.String(), e.Kind.Logic.String(), e.Category, e.Result,
			strconv.FormatFloat(e.Time.Seconds(), 'f', 3, 64),
			strconv.Itoa(e.BBBV), strconv.Itoa(e.SolvedBBBV), strconv.Itoa(e.Clicks),
			string(e.Verdict), csvDate(e.Daily), csvText(e.Player), string(e.Kind.Rules()), csvSwitch[e.Kind.Strict],
		}
		_, _ = out.WriteString(strings.Join(row, ",") + "\r\n")
	}
	return out.Flush()
}

func csvDate(date string) string {
	if _, err := time.Parse(time.DateOnly, date); err == nil {
		return date
	}
	return csvText(date)
}

// csvText puts an apostrophe before free text. Quotes alone would not stop a
// spreadsheet from running =1+1, or from converting 007, 1e5, TRUE or May 1.
func csvText(text string) string {
	if text == "" {
		return ""
	}
	return `"'` + cellEscaper.Replace(strings.ToValidUTF8(text, "\uFFFD")) + `"`
}

// A spreadsheet that splits at semicolons or tabs ignores our quotes, so what
// follows those, or a line break, is guarded too.
var cellEscaper = strings.NewReplacer(`"`, `""`, ";", ";'", "\t", " ", "\r", " ", "\n", " ")
