package transfer

import (
	"context"
	"io"
	"os"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/archive"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// ExportAccount writes an archive of all that the user has. Each conversation and
// session is as it was at one moment; what is deleted meanwhile is left out. No
// connection to the database is held while out is written to.
func (s *Store) ExportAccount(ctx context.Context, user uuid.UUID, out io.Writer) error {
	ctx, release := s.db.Guard(ctx)
	defer release()
	spool, err := Spool()
	if err != nil {
		return err
	}
	defer func() { _ = spool.Close() }()

	w := archive.NewWriter(out)
	sources, err := postgres.All[*models.DataSource](ctx, postgres.Owned[models.DataSource](s.db.Reads, user).Order("is_default DESC", "created_at", "id"))
	for _, source := range sources {
		if err == nil {
			err = w.DataSource(source)
		}
	}
	if err != nil {
		return err
	}
	err = eachID(ctx, postgres.Owned[models.Conversation](s.db.Reads, user), func(id uuid.UUID) error {
		return s.archiveConversation(ctx, user, id, spool, w)
	})
	if err != nil {
		return err
	}
	err = eachID(ctx, postgres.Owned[models.ThinkingSession](s.db.Reads, user).Where("version_id IS NULL"), func(id uuid.UUID) error {
		return s.archiveSession(ctx, user, id, w)
	})
	if err != nil {
		return err
	}
	return w.Close()
}

// eachID lists the ids once, oldest first. Paging by activity would miss a conversation that is written to meanwhile.
func eachID(ctx context.Context, query *bun.SelectQuery, visit func(uuid.UUID) error) error {
	ids, err := postgres.All[uuid.UUID](ctx, query.Column("id").Order("created_at", "id"))
	for _, id := range ids {
		if err == nil {
			err = visit(id)
		}
	}
	return err
}

func (s *Store) archiveConversation(ctx context.Context, user, id uuid.UUID, spool *os.File, w *archive.Writer) error {
	written := io.NewOffsetWriter(spool, 0)
	if err := s.writeConversation(ctx, user, id, models.ExportV2, written); err != nil {
		return postgres.IgnoreGone(err)
	}
	size, err := written.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	return w.Conversation(io.NewSectionReader(spool, 0, size))
}

func (s *Store) archiveSession(ctx context.Context, user, id uuid.UUID, w *archive.Writer) error {
	var found []*tree.Session
	err := s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		found, err = loadSessions(ctx, tx, user, postgres.Owned[sessionRow](tx, user).Where("id = ?", id))
		return err
	})
	if err != nil || len(found) == 0 {
		return err
	}
	return w.Session(found[0])
}
