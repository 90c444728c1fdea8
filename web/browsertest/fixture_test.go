package browsertest

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A release is a directory of testdata: what that version of the formats stored and
// exported, and what a player must find there. Its files never change.
type release string

var releases = []release{"v1"}

func (r release) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", string(r), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (r release) want(t *testing.T, name, got string) {
	t.Helper()
	if want := r.read(t, name); got != want {
		t.Errorf("found\n%s\nbut %s has\n%s", got, name, want)
	}
}

func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	for _, r := range releases {
		t.Run(string(r), func(t *testing.T) {
			t.Parallel()
			var stored struct {
				LocalStorage map[string]string
				IndexedDB    database
			}
			if err := json.Unmarshal([]byte(r.read(t, "storage.json")), &stored); err != nil {
				t.Fatal(err)
			}
			tb := newTab(t, keepDownloads)
			var games strings.Builder
			tb.visitBlank()
			tb.fillStorage(stored.LocalStorage)
			tb.fillDatabase(stored.IndexedDB)
			for _, key := range slices.Sorted(maps.Keys(stored.LocalStorage)) {
				if id, isGame := strings.CutPrefix(key, storagePrefix+"game:"); isGame && !strings.Contains(id, ":") {
					tb.run(fmt.Sprintf(`sessionStorage[%q] = '{"v":1,"id":"%s"}'`, storagePrefix+"last-game", id))
					tb.open("")
					fmt.Fprintf(&games, "%s\n%s\n\n", id, tb.describeSavedGame())
					tb.visitBlank()
				}
			}
			r.want(t, "games.txt", games.String())

			tb.open("")
			r.want(t, "records.txt", tb.describeRecords())
			for key, text := range stored.LocalStorage {
				if strings.Contains(key, ":spoiled:") && tb.stored()[key] != text {
					t.Errorf("%s is lost", key)
				}
			}
		})
	}
}

func TestEachReleasesBackupOpensWhole(t *testing.T) {
	t.Parallel()
	for _, r := range releases {
		t.Run(string(r), func(t *testing.T) {
			t.Parallel()
			tb := newTab(t, keepDownloads)
			tb.open("")
			tb.hand("drop", "backup.txt", tb.literal(r.read(t, "backup.txt")))
			tb.wantText(".messages", "Imported")
			tb.reload()
			r.want(t, "records.txt", tb.describeRecords())
		})
	}
}

func (tb *tab) describeSavedGame() string {
	tb.t.Helper()
	tb.wantNoAlert()
	tb.wantStatus("paused")
	clock := tb.text(readout("clock"))
	tb.key("p")
	assisted := strings.Contains(tb.text(".tip"), "ssisted")
	return fmt.Sprintf("clock %s, mines left %s, assisted %v\n%s", clock, tb.text(readout("mines-left")), assisted, tb.board())
}

// describeRecords goes through the page as a player would, and keeps only facts, not wording.
func (tb *tab) describeRecords() string {
	tb.t.Helper()
	var found strings.Builder
	tb.openDialog("settings")
	for _, name := range strings.Fields("language theme cell-size click-chords question-marks fade-finished hold vibrate letter-keys effects effects-volume music music-volume") {
		fmt.Fprintln(&found, name, eval[string](tb, `(field => String(field.type === "checkbox" ? field.checked : field.value))(`+tb.find("#setting-"+name)+`)`))
	}
	tb.closeDialog()
	fmt.Fprintln(&found, "muted", tb.attr(action("mute"), "aria-pressed"))
	tb.openDialog("custom")
	fmt.Fprintln(&found, "custom", eval[string](tb, `[...document.querySelectorAll("dialog input")].map(field => field.value).join(" ")`))

	tb.openRecords()
	rows, err := csv.NewReader(strings.NewReader(tb.download(action("export-csv")))).ReadAll()
	tb.check("reading the CSV", err)
	for _, row := range rows[1:] {
		const columnsOfV1, categoryColumn, dailyColumn = 16, 7, 14
		fmt.Fprintf(&found, "\n%q\n%s\n", row[:columnsOfV1], tb.describeReplay(row[categoryColumn], row[0][1:]))
		if date := row[dailyColumn]; date != "" {
			tb.key("n")
			tb.follow("#daily=" + date)
			tb.wantText(".tip", "your first attempt stands")
		}
		tb.openRecords()
	}
	return found.String()
}

var mouseEvent = regexp.MustCompile(`(?m)^-?\d+\.\d+ (mv|[lrm][cr]) `)

// describeReplay starts in Records, and leaves it.
func (tb *tab) describeReplay(category, id string) string {
	tb.t.Helper()
	game := fmt.Sprintf(`[data-argument=%q]`, id)
	for _, group := range eval[[]string](tb, `[...document.querySelectorAll("[data-action=open-records]")].map(group => group.dataset.argument)`) {
		if strings.HasPrefix(group, category) && !tb.exists(".games "+game) {
			tb.openShelf(fmt.Sprintf("[data-argument=%q]", group))
		}
	}
	best := category == "ordinary" && tb.exists(".times "+game) // The daily boards have a table too, by weekday.
	tb.click(".games " + game)
	tb.waitFor(`document.querySelector(".viewer h2, .records [role=alert]")`)
	if tb.exists(".records") {
		tb.closeDialog()
		return "no replay"
	}
	tb.click(".viewer input")
	tb.key("End")
	tb.nextFrame()
	picture := tb.board()
	tb.openDialog("details")
	events := mouseEvent.FindAllString(tb.download(action("save-file")+"[data-argument=rawvf]"), -1)
	tb.closeDialog()
	tb.click(action("close-viewer"))
	tb.waitFor(`!document.querySelector(".viewer")`)
	return fmt.Sprintf("best time %v, %d events\n%s", best, len(events), picture)
}
