package cli

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows a progress bar of bytes if its output is a terminal, and otherwise does nothing.
// It has a lock because the HTTP client writes to it from another goroutine.
type progress struct {
	out io.Writer

	mu  sync.Mutex
	bar *progressbar.ProgressBar
}

func newProgress(out io.Writer) *progress { return &progress{out: out} }

// begin starts a new bar for a step. A total of -1 means that the size is unknown.
func (p *progress) begin(step string, total int64) {
	if p.clear(); !isTerminal(p.out) || total == 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bar = progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(printable(step)), progressbar.OptionShowBytes(true),
		progressbar.OptionSetWidth(20), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionSetSpinnerChangeInterval(0))
}

// update applies a change to the bar, if there is one. It ignores errors, because a bar that cannot
// be drawn is no reason to stop.
func (p *progress) update(change func(*progressbar.ProgressBar) error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = change(p.bar)
	}
}

func (p *progress) Write(done []byte) (int, error) {
	p.update(func(bar *progressbar.ProgressBar) error { return bar.Add(len(done)) })
	return len(done), nil
}

func (p *progress) set(done int64) {
	p.update(func(bar *progressbar.ProgressBar) error { return bar.Set64(done) })
}

func (p *progress) clear() {
	p.update(func(bar *progressbar.ProgressBar) error {
		p.bar = nil
		return bar.Clear()
	})
}
