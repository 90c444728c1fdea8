package cli

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A progress is a bar for a long job. It shows only on a terminal.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(out io.Writer, steps int) progress {
	if !isTerminal(out) {
		return progress{}
	}
	return progress{progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(out),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// A bar that cannot be drawn is no reason to stop the job, so its errors are dropped.

func (p progress) step() {
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

func (p progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func (p progress) describe(text string) {
	if p.bar != nil {
		p.bar.Describe(text)
	}
}
