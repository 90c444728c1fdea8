package cli

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"minesweeper/internal/locale"
)

const sampleID = "9x9:4,4,mb071b49fbd1cb6a0d5868"

func writeFile(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestBoardFilesAreReadAsEditorsSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sampleID + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, content := range map[string]string{
		"bom":      "\ufeff" + sampleID + "\r\n",
		"utf-16le": utf16(unicode.LittleEndian),
		"utf-16be": utf16(unicode.BigEndian),
		"wrapped":  "\n  9x9: 4, 4,\u00a0mb071b49fb\r\n\td1cb6a0d5868 \n\n",
		"9x9#1":    sampleID, // a name that resembles an ID
	} {
		writeFile(t, name, content)
		if board, err := loadBoard(name, locale.Default()); err != nil {
			t.Error(err)
		} else if board.ID() != sampleID {
			t.Errorf("%s: got %s", name, board.ID())
		}
	}
}

func TestABadBoardExitsWith1AndNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "empty", "")
	writeFile(t, "cut", sampleID[:20])
	writeFile(t, "huge", strings.Repeat(" ", largestBoardFile)+sampleID)
	for source, cause := range map[string]string{
		"empty":       "empty: The board is not a game ID",
		"cut":         "cut: The board is too short",
		"huge":        "huge: The file is over 1 MB",
		"missing":     "missing: There is no such file",
		".":           ".: The file cannot be read",
		"a\x1b[2J":    "a\ufffd[2J: ",
		sampleID[:20]: "--board: The board is too short",
		"9x9#123":     "--board: The game ID holds a seed",
	} {
		run(t, nil, "play", "--lang", "en", "--board", source).want(t, exitFailed, cause)
	}
}
