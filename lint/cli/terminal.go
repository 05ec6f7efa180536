package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/mattn/go-isatty"
)

// eraseLine returns to the start of a terminal's line, and empties it.
const eraseLine = "\r\x1b[K"

// progress shows on a terminal what a run is doing, once it has taken a second.
type progress struct {
	done    chan struct{}
	stopped sync.WaitGroup

	mu    sync.Mutex
	stage string
}

func startProgress(w io.Writer) *progress {
	p := &progress{done: make(chan struct{}), stage: "starting"}
	p.stopped.Go(func() {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for seconds := 0; ; seconds++ {
			select {
			case <-ticker.C:
				p.mu.Lock()
				line := fmt.Sprintf("%sflinklint: %s (%d s)", eraseLine, p.stage, seconds+1)
				p.mu.Unlock()
				_, _ = io.WriteString(w, line) // a run does not fail for want of its progress line
			case <-p.done:
				if seconds > 0 {
					_, _ = io.WriteString(w, eraseLine)
				}
				return
			}
		}
	})
	return p
}

func (p *progress) set(stage string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stage = stage
}

// stop erases the line.
func (p *progress) stop() {
	close(p.done)
	p.stopped.Wait()
}

// colors reports whether to write colours to w.
func (f *flags) colors(w io.Writer) bool {
	return f.color == "always" || f.color == "auto" && os.Getenv("NO_COLOR") == "" && takesEscapes(w)
}

// takesEscapes reports whether w is a terminal that takes escape sequences.
func takesEscapes(w io.Writer) bool { return isTerminal(w) && os.Getenv("TERM") != "dumb" }

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}
