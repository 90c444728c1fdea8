package mode

import (
	"errors"
	"io"

	"minesweeper/engine/format"
	"minesweeper/internal/locale"
)

// File is a file of the player's. Reading it blocks, and so belongs in a Chore.
type File interface {
	io.ReaderAt
	Name() string
	Size() int
}

// FirstBytes reads at most so many. Its error is a locale.Message.
func FirstBytes(file File, length int) ([]byte, error) {
	data := make([]byte, min(length, file.Size()))
	if _, err := file.ReadAt(data, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, locale.Say("file.unreadable")
	}
	return data, nil
}

// ReadGameFile reads all of a file, unless it is too large to be a game. Its error is a locale.Message.
func ReadGameFile(file File) ([]byte, error) {
	if file.Size() > format.MaxFileSize {
		return nil, locale.Say("file.too-large", "limit", format.MaxFileSize>>20)
	}
	return FirstBytes(file, file.Size())
}
