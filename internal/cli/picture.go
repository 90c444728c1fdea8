package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // each registers its format
	_ "image/png"
	"io"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // likewise

	"minesweeper/engine/board"
	"minesweeper/internal/advice"
	"minesweeper/internal/picture"
)

// maxPictureBytes is room for the largest picture, even if it is hardly compressed.
const maxPictureBytes = 5 * picture.MaxPixels

// A screenshot is a position that was read from a picture.
type screenshot struct {
	picture.Reading
	format string // png, jpeg or webp
}

// readPictureOrBytes reads the board in a picture, and returns the bytes of any
// other file. Its error leaves out the name.
func readPictureOrBytes(name string, stdin io.Reader) (shot *screenshot, data []byte, err error) {
	err = withSource(name, stdin, func(source io.Reader) error {
		buffered := bufio.NewReader(source)
		head, _ := buffered.Peek(16) // reading on meets the same error
		if _, kind, _ := image.DecodeConfig(bytes.NewReader(head)); kind != "" {
			shot, err = readScreenshot(io.LimitReader(buffered, maxPictureBytes))
		} else if err = checkFileSize(source); err == nil {
			data, err = readUpToLimit(buffered)
		}
		return err
	})
	return shot, data, err
}

func readScreenshot(source io.Reader) (*screenshot, error) {
	var header bytes.Buffer
	size, kind, err := image.DecodeConfig(io.TeeReader(source, &header))
	damaged := func(err error) error {
		return fmt.Errorf("the %s picture cannot be decoded: %w", strings.ToUpper(kind), withoutPath(err))
	}
	if err != nil {
		return nil, damaged(err)
	}
	if err := picture.CheckSize(size.Width, size.Height); err != nil {
		return nil, fmt.Errorf("%w: it is %dx%d", err, size.Width, size.Height)
	}
	decoded, _, err := image.Decode(io.MultiReader(&header, source))
	if err != nil {
		return nil, damaged(err)
	}
	pixels, ok := decoded.(*image.RGBA)
	if !ok {
		pixels = image.NewRGBA(decoded.Bounds())
		draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	}
	reading, err := picture.Read(pixels)
	if err != nil {
		return nil, err
	}
	return &screenshot{reading, kind}, nil
}

// question has no mine total, since a counter is not read.
func (s *screenshot) question() (q advice.Question, err error) {
	cells := strings.Join(s.Rows, "")
	numbers := make([]int8, len(cells))
	for i, letter := range []byte(cells) {
		if numbers[i] = board.Covered; letter == 'F' {
			q.Flags = append(q.Flags, board.Cell(i))
		} else if letter != 'H' {
			numbers[i] = int8(letter - '0')
		}
	}
	position, err := board.NewPosition(board.Size{Width: len(s.Rows[0]), Height: len(s.Rows)}, 0, numbers)
	if err != nil {
		return q, err
	}
	cut := func(side string) bool { return slices.Contains(s.CutOff, side) }
	q.Position = position.WithoutTotal()
	q.CutOff = advice.Sides{Left: cut("left"), Right: cut("right"), Top: cut("top"), Bottom: cut("bottom")}
	return q, nil
}

func (s *screenshot) solve(file string, total totalFlag) (*solution, error) {
	q, err := s.question()
	if err != nil {
		return nil, err
	}
	found, err := solveWithTotal(file, q, total)
	if err != nil {
		return nil, fmt.Errorf("%w (the picture may be misread: inspect shows its cells)", err)
	}
	found.uncertain = s.Uncertain
	return found, nil
}

func (s *screenshot) inspect(name string) inspection {
	return inspection{
		File: name, Format: s.format, Width: len(s.Rows[0]), Height: len(s.Rows),
		positionFigures: &positionFigures{
			Flags: strings.Count(strings.Join(s.Rows, ""), "F"), Rows: s.Rows, Uncertain: s.Uncertain, CutOff: s.CutOff,
		},
	}
}

// listPairs writes cells as column,row.
func listPairs(cells [][2]int) string {
	words := make([]string, len(cells))
	for i, cell := range cells {
		words[i] = fmt.Sprintf("%d,%d", cell[0], cell[1])
	}
	return strings.Join(words, " ")
}
