package browsertest

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// backupOf has so many Expert games, each with 300 bytes for a replay.
func backupOf(games int) string {
	random := rand.New(rand.NewPCG(1, 2))
	lines, replays := []string{"go-minesweeper backup 1"}, []string{}
	for n := range games {
		id, ended := fmt.Sprintf("%017x", random.Uint64()), 1_700_000_000_000+300_000*n
		outcome, verdict := "won", "-"
		if random.IntN(3) > 0 {
			outcome, verdict = "lost", "bad-luck"
		}
		lines = append(lines, fmt.Sprintf("game %s %d 30 16 99 opening off ordinary %s %d 170 170 220 %s - -",
			id, ended, outcome, 60_000+random.IntN(90_000), verdict))
		replays = append(replays, fmt.Sprintf("replay %015d:%s:%s %s", ended, outcome, id, strings.Repeat("AQID", 100)))
	}
	lines = append(lines, replays...)
	return fmt.Sprintf("%s\nend %08x\n", strings.Join(lines, "\n"), crc32.ChecksumIEEE([]byte(strings.Join(lines, ""))))
}

var startTime = beforeLoad(`window.startTime = new Promise(done => new MutationObserver((_, observer) => {
	if (document.querySelector("[data-status=ready]")) observer.disconnect(), done(performance.now());
}).observe(document, {subtree: true, childList: true, attributes: true}))`)

func BenchmarkFiftyThousandGamesAgainstTen(b *testing.B) {
	tabs := map[string]*tab{}
	for name, games := range map[string]int{"ten": 10, "many": 50_000} {
		tb := newTab(b, onDisk, stopwatch, startTime)
		tb.install()
		tb.follow("#level=expert")
		tb.click(action("records"))
		tb.pick(action("import-backup"), "backup.txt", backupOf(games))
		if !poll(10*time.Minute, func() bool { return strings.Contains(tb.text(".messages"), "Imported") }) {
			b.Fatal(tb.text(".messages"))
		}
		tabs[name] = tb
	}
	measured := samples{}
	for b.Loop() {
		for range 15 {
			for name, tb := range tabs {
				tb.reload() // This one also pays for freeing the page that showed Records.
				tb.rest()
				tb.reload()
				measured.add(name+"-start-ms", eval[float64](tb, `startTime`))
				tb.rest()
				measured.add(name+"-records-ms", tb.timeUntil(`document.querySelector("[data-action=records]").click()`, ".records[data-loaded=true]"))
				tb.closeDialog()

				tb.leftClick(15, 8)
				layout := tb.savedLayout()
				fatal := clickOn(layout.Size().Locate(layout.Mines()[0]))
				fatal.begin(tb)
				measured.add(name+"-loss-frame-ms", tb.timeFinish(fatal).Frame)
				tb.find(readout("verdict"))
				tb.waitFiled()
				tb.key("n")
			}
		}
	}
	measured.report(b)
}
