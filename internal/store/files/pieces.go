package files

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// PieceBytes is the size of each of a content's rows but the last. It is part of the database format.
const PieceBytes = 256 << 10

// Pieces is Blobs in Postgres, so that every replica can serve a file and one backup holds it. Each piece has a
// statement of its own, so a large file never keeps a connection from other work.
type Pieces struct{ DB *postgres.DB }

// Put implements Blobs.
func (p Pieces) Put(ctx context.Context, key uuid.UUID, content io.Reader) (err error) {
	defer failure.Wrap(&err, "store a file's bytes")
	var piece bytes.Buffer
	for number := 0; ; number++ {
		piece.Reset()
		if n, err := piece.ReadFrom(io.LimitReader(content, PieceBytes)); err != nil || n == 0 {
			return err
		}
		if err := runToEnd(ctx, p.DB, "INSERT INTO file_pieces VALUES (?, ?, ?)", key, postgres.Number(number), piece.Bytes()); err != nil {
			return err
		}
	}
}

// Open implements Blobs.
func (p Pieces) Open(ctx context.Context, key uuid.UUID, size int64) io.ReadSeeker {
	return io.NewSectionReader(&pieceReader{ctx: ctx, db: p.DB, key: key, number: -1}, 0, size)
}

// Delete implements Blobs.
func (p Pieces) Delete(ctx context.Context, key uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete a file's bytes")
	_, err = p.DB.Writes.ExecContext(ctx, "DELETE FROM file_pieces WHERE content_id = ?", key)
	return err
}

// pieceReader keeps the piece that it read last, so only one goroutine may use it.
type pieceReader struct {
	ctx    context.Context
	db     *postgres.DB
	key    uuid.UUID
	number int64
	piece  []byte
}

func (r *pieceReader) ReadAt(into []byte, offset int64) (n int, err error) {
	for n < len(into) {
		at := offset + int64(n)
		if err := r.load(at / PieceBytes); err != nil {
			return n, err
		}
		if int(at%PieceBytes) >= len(r.piece) {
			return n, io.ErrUnexpectedEOF
		}
		n += copy(into[n:], r.piece[at%PieceBytes:])
	}
	return n, nil
}

func (r *pieceReader) load(number int64) (err error) {
	if number == r.number {
		return nil
	}
	defer failure.Wrap(&err, "read a file's bytes")
	query := r.db.Reads.NewRaw("SELECT data FROM file_pieces WHERE content_id = ? AND number = ?", r.key, postgres.Number(number))
	piece, err := postgres.First[[]byte](r.ctx, postgres.Prepared(r.db.Reads, query))
	if piece == nil {
		return cmp.Or[error](err, models.Errorf(models.CodeNotFound, "the file was deleted while it was being read"))
	}
	r.number, r.piece = number, *piece
	return nil
}
