package history

import "io"

// progress reports how many bytes of the outermost file have been read. The count never decreases.
type progress struct {
	done, total int64
	report      func(done, total int64)
}

// span is the range of bytes in the outermost file that some content, perhaps compressed, occupies.
type span struct{ from, to float64 }

// at returns the offset that lies done/total of the way through the span.
func (s span) at(done, total float64) float64 {
	return s.from + (s.to-s.from)*min(done/max(total, 1), 1)
}

func (p *progress) advanceTo(offset float64) {
	if done := min(int64(offset), p.total); done > p.done && p.report != nil {
		p.done = done
		p.report(done, p.total)
	}
}

// track returns a reader that reports progress through the span as size bytes of content are read.
func (p *progress) track(content io.Reader, size int64, within span) io.Reader {
	return &progressReader{Reader: content, progress: p, size: size, span: within}
}

type progressReader struct {
	io.Reader
	progress   *progress
	done, size int64
	span       span
}

func (w *progressReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.done += int64(n)
	w.progress.advanceTo(w.span.at(float64(w.done), float64(w.size)))
	return n, err
}
