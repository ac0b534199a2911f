package history

import "io"

// progress tells how far into the outermost file the reading is. It never goes back.
type progress struct {
	done, total int64
	tell        func(done, total int64)
}

// span is the stretch of the outermost file that some content stands for.
type span struct{ from, to float64 }

// at is the place that is done parts in total along the span.
func (s span) at(done, total float64) float64 {
	return s.from + (s.to-s.from)*min(done/max(total, 1), 1)
}

func (p *progress) reach(place float64) {
	if done := min(int64(place), p.total); done > p.done && p.tell != nil {
		p.done = done
		p.tell(done, p.total)
	}
}

// watch reports the reading of size bytes as progress along a span.
func (p *progress) watch(content io.Reader, size int64, along span) io.Reader {
	return &watchedReader{Reader: content, progress: p, size: size, along: along}
}

type watchedReader struct {
	io.Reader
	progress   *progress
	done, size int64
	along      span
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.done += int64(n)
	w.progress.reach(w.along.at(float64(w.done), float64(w.size)))
	return n, err
}
