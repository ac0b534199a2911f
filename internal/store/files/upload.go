package files

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// TransferMemory is what a file takes while it is stored or served: a piece, and its copies in the driver.
	TransferMemory = 4 * PieceBytes
	// writeTime is how long writing a content may take. After a crash, its pieces are deleted that much later.
	writeTime = time.Hour
	// statementTimeout includes the wait for the user's share of connections.
	statementTimeout = time.Minute
	// discardTimeout bounds the clean-up after a failed upload. The sweep does whatever is left.
	discardTimeout = 10 * time.Second
)

// record is a file with the columns that no client sees.
type record struct {
	models.File `bun:",extend"`
	Excerpt     *models.Text
	RequestHash []byte
}

// An Opener returns a reader of a content from its start. It may be called twice.
type Opener func() (io.ReadCloser, error)

func (open Opener) read(use func(io.Reader) error) error {
	content, err := open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return use(content)
}

// Upload stores a file, which is deleted unless a message uses it within the retention.
func (s *Store) Upload(ctx context.Context, scope access.Scope, input models.UploadFileInput) (_ *models.File, err error) {
	defer failure.Wrap(&err, "store a file")
	file := &record{File: models.File{
		Owned:    models.Owned{ID: models.NewID(input.ID), UserID: scope.Owner()},
		Filename: models.Text(cmp.Or(input.File.Name, "file")), MediaType: models.Text(input.File.MediaType),
	}}
	open := Opener(func() (io.ReadCloser, error) {
		return io.NopCloser(io.NewSectionReader(input.File.Content, 0, input.File.Size)), nil
	})
	check := s.limits.Check()
	if check.Name("filename", &file.Filename); check.Err() != nil {
		return nil, check.Err()
	}
	if err := fair.From(ctx).Reserve(ctx, TransferMemory); err != nil {
		return nil, err
	}
	if err := open.read(func(content io.Reader) error { return file.inspect(content, s.limits) }); err != nil {
		return nil, err
	}
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.File]{
		Scope: scope, Name: "uploadFile", Input: []any{input.ID, file.Filename, file.MediaType, file.SHA256}, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.File, error) {
			// A taken id is found before the bytes are written.
			if err := s.db.RequireUnusedID(ctx, input.ID); err != nil {
				return nil, err
			}
			file.RequestHash = hash
			return &file.File, s.store(ctx, scope, file, open)
		},
		LoadExisting: func(existing postgres.Object) (*models.File, error) { return s.File(ctx, scope, existing.ID) },
	})
}

// Import is Upload for a file of an archive, which has only a name, a type and a time. It returns the owner's file
// with the same content, name and type if there is one. Without an Opener, the content is the owner's own with the
// file's SHA256, and the result is nil if there is none. The caller must have reserved TransferMemory.
func (s *Store) Import(ctx context.Context, scope access.Scope, described models.File, open Opener) (_ *models.File, err error) {
	defer failure.Wrap(&err, "store an imported file")
	file := &record{File: described}
	file.Owned = models.Owned{ID: models.NewID(nil), UserID: scope.Owner()}
	if open == nil {
		stored, err := postgres.First[content](ctx, findContent(s.db.Reads, scope, file.SHA256))
		if stored == nil {
			return nil, err
		}
		open = func() (io.ReadCloser, error) { return io.NopCloser(s.blobs.Open(ctx, stored.ID, stored.Size)), nil }
	}
	if err := open.read(func(content io.Reader) error { return file.inspect(content, s.limits) }); err != nil {
		return nil, err
	}
	// The new expiry keeps the sweep away until the import has stored the message.
	same, err := postgres.First[models.File](ctx, s.db.Writes.NewRaw(`
		UPDATE files SET expires_at = now() + make_interval(secs => ?) WHERE id = (
			SELECT id FROM files WHERE content_id = (SELECT id FROM (?) AS content) AND filename = ? AND media_type = ? LIMIT 1)
		RETURNING id, filename, media_type`, s.retention.Seconds(), findContent(s.db.Writes, scope, file.SHA256), file.Filename, file.MediaType))
	if same != nil || err != nil {
		return same, err
	}
	return &file.File, s.store(ctx, scope, file, open)
}

type content struct {
	ID   uuid.UUID
	Size int64
}

func findContent(db bun.IDB, scope access.Scope, sha256 string) *bun.SelectQuery {
	return db.NewSelect().Table("file_contents").Column("id", "size").Where("user_id = ? AND sha256 = ? AND discard_at IS NULL", scope.Owner(), sha256)
}

var errNoContent = errors.New("the user has no such content")

// store inserts the file, after writing its content unless the user has that already.
func (s *Store) store(ctx context.Context, scope access.Scope, file *record, open Opener) error {
	if err := s.insert(ctx, scope, file, nil); !errors.Is(err, errNoContent) {
		return err
	}
	if err := s.quota.Expect(ctx, scope, file.Size, quota.Creation); err != nil {
		return err
	}
	written := models.NewID(nil)
	defer s.discardIfUnused(ctx, written)
	if err := runToEnd(ctx, s.db, "INSERT INTO file_contents VALUES (?, ?, ?, ?, now() + make_interval(secs => ?))",
		written, scope.Owner(), file.SHA256, postgres.Number(file.Size), writeTime.Seconds()); err != nil {
		return err
	}
	if err := open.read(func(content io.Reader) error { return s.blobs.Put(ctx, written, content) }); err != nil {
		return err
	}
	for {
		// If another upload has just stored the same content, the next round finds that.
		if err := s.insert(ctx, scope, file, &written); !postgres.Violates(err, "file_contents_once") {
			return err
		}
	}
}

// insert gives the file the user's content with its hash. If there is none, written becomes that content.
func (s *Store) insert(ctx context.Context, scope access.Scope, file *record, written *uuid.UUID) error {
	return s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
		found, err := postgres.First[content](ctx, findContent(tx, scope, file.SHA256).For("SHARE"))
		if found == nil && err == nil && written != nil {
			found, err = postgres.First[content](ctx,
				tx.NewRaw("UPDATE file_contents SET discard_at = NULL WHERE id = ? AND discard_at > clock_timestamp() RETURNING id", written))
		}
		switch {
		case err != nil:
			return err
		case found == nil && written != nil:
			return models.Errorf(models.CodeUnavailable, "storing the file took longer than %s; retry", writeTime)
		case found == nil:
			return errNoContent
		}
		file.ContentID = found.ID
		_, err = tx.NewInsert().Model(file).Value("expires_at", "now() + make_interval(secs => ?)", s.retention.Seconds()).Returning("created_at").Exec(ctx)
		return err
	})
}

// runToEnd runs a statement that a cancelled upload does not interrupt. It might otherwise commit after the upload
// has cleaned up.
func runToEnd(ctx context.Context, db *postgres.DB, statement string, args ...any) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
	defer cancel()
	ctx, release := db.CancelOnOutage(ctx)
	defer release()
	return postgres.Prepared(db.Writes, db.Writes.NewRaw(statement, args...)).Scan(ctx)
}

// discardIfUnused runs even if the client has gone, so that a failed upload leaves nothing behind.
func (s *Store) discardIfUnused(ctx context.Context, id uuid.UUID) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), discardTimeout)
	defer cancel()
	// The update waits for a commit whose outcome the caller may not know.
	unused, _ := postgres.All[uuid.UUID](ctx,
		s.db.Writes.NewRaw("UPDATE file_contents SET discard_at = now() WHERE id = ? AND discard_at IS NOT NULL RETURNING id", id))
	_ = s.discard(ctx, unused)
}
