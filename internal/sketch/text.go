package sketch

import (
	"strconv"
	"strings"

	"minesweeper/engine/format"
	"minesweeper/internal/picture"
)

// OfFile is the sketch of a file that holds a position.
func OfFile(file *format.File) Sketch {
	s := Of(file.Position, file.Flags)
	if file.UnknownTotal {
		s.Total = Usual
	}
	return s
}

// OfReading is the sketch of what was read from a picture.
func OfReading(reading picture.Reading) Sketch {
	s := Sketch{Cells: strings.Join(reading.Rows, ""), Total: Usual}
	s.Size.Width, s.Size.Height = len(reading.Rows[0]), len(reading.Rows)
	for _, side := range reading.CutOff {
		s.CutOff.Add(side)
	}
	for _, place := range reading.Uncertain {
		s.Doubtful = append(s.Doubtful, s.Size.At(place[0], place[1]))
	}
	for _, row := range reading.Looks {
		s.Looks = append(s.Looks, row...)
	}
	return s
}

// Link is the fragment that opens the sketch.
func (s Sketch) Link() string {
	link := "position=" + s.spell(":", ",")
	if s.CutOff.Any() {
		link += "&cut-off=" + strings.Join(s.CutOff.Names(), ",")
	}
	for i, cell := range s.Doubtful {
		if i == 0 {
			link += "&doubtful="
		} else {
			link += ","
		}
		link += strconv.Itoa(int(cell) + 1)
	}
	return link
}

// Mine is the sketch as a .mine file. That format knows no cut-off side, so
// beyond each is a line of covered cells, from which just the same can be proven.
func (s Sketch) Mine() string {
	if q := s.Question(); s.CutOff.Any() {
		if frame, err := q.Frame(); err == nil {
			s = Of(frame.Whole, frame.AllInWhole(q.Flags))
		}
	}
	return s.spell("\n", "\n") + "\n"
}

func (s Sketch) spell(afterHeader, betweenRows string) string {
	header := s.Size.String()
	if s.Total >= 0 {
		header += "x" + strconv.Itoa(s.Total)
	}
	rows := make([]string, s.Size.Height)
	for row := range rows {
		rows[row] = s.Cells[row*s.Size.Width:][:s.Size.Width]
	}
	return header + afterHeader + strings.Join(rows, betweenRows)
}
