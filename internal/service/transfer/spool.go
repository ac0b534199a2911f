package transfer

import (
	"context"
	"errors"
	"os"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

// maxTempFiles bounds the number of small files, because each counts as at least this part of the room.
const maxTempFiles = 16

// TempFile returns a temporary file that has no name, so it disappears when it is closed or the process dies.
func TempFile() (_ *os.File, err error) {
	defer failure.Wrap(&err, "create a temporary file")
	file, err := os.CreateTemp("", "thoughtline-spool-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// Spool is a TempFile that takes up a part of its user's share of the room for such files.
type Spool struct {
	file *os.File
	ctx  context.Context
	// room is nil for the server's own work.
	room    *fair.Claim
	written int64
}

// NewSpool waits until the context's user has room for a file of that size, which may be a guess.
func NewSpool(ctx context.Context, size int64) (_ *Spool, err error) {
	s := &Spool{ctx: ctx, room: fair.From(ctx).Claim(fair.TempFiles)}
	if err := s.makeRoom(size); err != nil {
		return nil, err
	}
	if s.file, err = TempFile(); err != nil {
		s.room.Release()
		return nil, err
	}
	return s, nil
}

func (s *Spool) makeRoom(size int64) error {
	if s.room == nil {
		return nil
	}
	return s.room.GrowTo(s.ctx, max(size, s.room.Capacity()/maxTempFiles, 1))
}

// Write waits for more room if the file outgrows the size that was given for it.
func (s *Spool) Write(p []byte) (int, error) {
	s.written += int64(len(p))
	if err := s.makeRoom(s.written); err != nil {
		return 0, err
	}
	return s.file.Write(p)
}

// ReadAt implements io.ReaderAt.
func (s *Spool) ReadAt(p []byte, offset int64) (int, error) { return s.file.ReadAt(p, offset) }

// WriteAt never waits, so its caller may hold a connection. The user's next file waits instead.
func (s *Spool) WriteAt(p []byte, offset int64) (int, error) {
	if s.room != nil {
		s.room.ForceTo(offset + int64(len(p)))
	}
	return s.file.WriteAt(p, offset)
}

// Close removes the file and gives its room back.
func (s *Spool) Close() error {
	defer s.room.Release()
	return s.file.Close()
}
