package worker

import (
	"encoding/json"
	"math/rand/v2"

	"minesweeper/internal/job"
	"minesweeper/internal/platform/browser"
)

// Serve answers the page's jobs for ever.
func Serve() {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	browser.Answer(func(message string, data []byte, send func(string)) { answer(message, data, random, send) })
	select {}
}

func answer(message string, data []byte, random *rand.Rand, send func(string)) {
	j := job.Job{Data: data}
	if json.Unmarshal([]byte(message), &j) != nil {
		send(encode(job.Reply{Failed: true}))
		return
	}
	reported := 0.0
	progress := func(done float64) bool {
		if done >= reported+0.01 {
			reported = done
			send(encode(job.Reply{Working: true, Progress: done}))
		}
		return true
	}
	send(encode(j.Do(job.Tools{Random: random, Progress: progress, DecodeText: browser.DecodeText})))
}

func encode(message any) string {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // Jobs and replies are plain data.
	}
	return string(text)
}
