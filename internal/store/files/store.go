// Package files stores uploaded files. A file is a name and a type for a content, and each of a user's contents is
// stored once. The bytes themselves are behind the interface Blobs.
//
// Triggers record which message versions use a file, and a file that none uses is deleted (sweep.go).
package files

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// Blobs keeps the bytes of contents. Its calls take part in no transaction, so an object store can implement it.
type Blobs interface {
	// Put stores bytes under a new key. After a failure, some of them may remain until Delete.
	Put(ctx context.Context, key uuid.UUID, content io.Reader) error
	// Open returns a reader of the bytes, which number size. It does no I/O until it is read.
	Open(ctx context.Context, key uuid.UUID, size int64) io.ReadSeeker
	// Delete succeeds for an unknown key too.
	Delete(ctx context.Context, key uuid.UUID) error
}

// Options are the parts that a Store needs.
type Options struct {
	DB     *postgres.DB
	Feed   *events.Feed
	Quota  *quota.Meter
	Blobs  Blobs
	Limits models.Limits
	// Retention is how long a new file waits for its first use.
	Retention time.Duration
}

// Store reads and writes files.
type Store struct {
	db        *postgres.DB
	feed      *events.Feed
	quota     *quota.Meter
	blobs     Blobs
	limits    models.Limits
	retention time.Duration
	key       cachedKey
}

// New returns a Store.
func New(opts Options) *Store {
	return &Store{db: opts.DB, feed: opts.Feed, quota: opts.Quota, blobs: opts.Blobs, limits: opts.Limits, retention: opts.Retention}
}

// These subqueries are what other packages may join in their own statements.
const (
	// Excerpts has the columns id and excerpt, which is the start of a text file.
	Excerpts bun.Safe = `(SELECT id, excerpt FROM files)`
	// Uses has the columns version_id and file_id.
	Uses bun.Safe = `(SELECT version_id, file_id FROM file_uses)`
)

// File loads one file.
func (s *Store) File(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.File, err error) {
	defer failure.Wrap(&err, "load a file")
	return postgres.Get[models.File](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// FilesByID loads the files with those ids, leaving out any that do not exist.
func (s *Store) FilesByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.File, err error) {
	defer failure.Wrap(&err, "load files")
	return postgres.ByID[models.File](ctx, s.db.Reads, scope, ids)
}

// ReadFiles is FilesByID for whole rows, in a transaction.
func ReadFiles(ctx context.Context, db bun.IDB, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.File, err error) {
	if len(ids) == 0 {
		return nil, nil
	}
	defer failure.Wrap(&err, "load files")
	return postgres.Indexed(ctx, postgres.Prepared(db, postgres.Lookup[models.File](db, scope).Where("id = ANY (?)", postgres.IDs(ids))), (*models.File).Key)
}

// Open returns a reader of the file's bytes. It holds a connection only during each read.
func (s *Store) Open(ctx context.Context, file *models.File) io.ReadSeeker {
	return s.blobs.Open(ctx, file.ContentID, int64(file.Size))
}

// Describe checks that the attachments' files are the owner's, and fills in the names and types that they leave out.
func (s *Store) Describe(ctx context.Context, scope access.Scope, parts ...*models.PartInput) error {
	var attachments []*models.AttachmentInput
	var ids []uuid.UUID
	for _, part := range parts {
		if attachment := part.Attachment; attachment != nil && attachment.FileID != nil {
			attachments, ids = append(attachments, attachment), append(ids, *attachment.FileID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	found, err := ReadFiles(ctx, s.db.Reads, scope, ids)
	if err != nil {
		return err
	}
	for _, attachment := range attachments {
		file := found[*attachment.FileID]
		if file == nil {
			return postgres.ExplainMissing(ctx, s.db.Reads, scope, models.KindFile, *attachment.FileID)
		}
		attachment.Filename, attachment.MediaType = cmp.Or(attachment.Filename, &file.Filename), cmp.Or(attachment.MediaType, &file.MediaType)
	}
	return nil
}
