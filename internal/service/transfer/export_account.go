package transfer

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/history/archive"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// ExportAccount writes an archive of all the owner's data. Each conversation and each session is written as it
// was at one moment, and whatever is deleted during the export is left out. The export holds no database
// connection while it writes to out.
func (s *Service) ExportAccount(ctx context.Context, scope access.Scope, out io.Writer) (err error) {
	defer failure.Wrap(&err, "export an account")
	ctx, release := s.db.CancelOnOutage(ctx)
	defer release()
	buffer, err := NewSpool(ctx, 0)
	if err != nil {
		return err
	}
	defer func() { _ = buffer.Close() }()
	// An export holds one page at a time, as rows and as JSON.
	if err := fair.From(ctx).Reserve(ctx, 4*pageBytes); err != nil {
		return err
	}
	w := archive.NewWriter(out)

	sources, err := s.chat.DataSources(ctx, scope)
	if err != nil {
		return err
	}
	for _, source := range sources {
		if err := w.DataSource(source); err != nil {
			return err
		}
	}
	// These are listed first, so that one which joins a conversation during the export is not missed.
	sessions, err := s.thinking.StandaloneIDs(ctx, scope)
	if err != nil {
		return err
	}
	named := filesByHash{}
	if err := s.archiveConversations(ctx, scope, buffer, w, named); err != nil {
		return err
	}
	if err := s.archiveSessions(ctx, scope, sessions, w); err != nil {
		return err
	}
	if err := s.archiveFiles(ctx, scope, named, w); err != nil {
		return err
	}
	return w.Close()
}

// archiveConversations lists the ids once. Paging by activity would miss a conversation that is written to meanwhile.
func (s *Service) archiveConversations(ctx context.Context, scope access.Scope, buffer *Spool, w *archive.Writer, named filesByHash) error {
	ids, err := s.chat.ConversationIDs(ctx, scope)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.archiveConversation(ctx, scope, id, buffer, w, named); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) archiveConversation(ctx context.Context, scope access.Scope, id uuid.UUID, buffer *Spool, w *archive.Writer, named filesByHash) error {
	var written *io.OffsetWriter
	begin := func() io.Writer {
		written = io.NewOffsetWriter(buffer, 0)
		return written
	}
	own, err := s.writeConversation(ctx, scope, id, models.ExportV2, nil, begin)
	if err != nil {
		return postgres.IgnoreUnknownID(err)
	}
	maps.Copy(named, own)
	size, err := written.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	return w.Conversation(io.NewSectionReader(buffer, 0, size))
}

func (s *Service) archiveSessions(ctx context.Context, scope access.Scope, ids []uuid.UUID, w *archive.Writer) error {
	for _, id := range ids {
		session, err := s.thinking.ExportSession(ctx, scope, id)
		if err == nil && session != nil {
			err = w.Session(exportedSession(session))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) archiveFiles(ctx context.Context, scope access.Scope, named filesByHash, w *archive.Writer) error {
	for _, hash := range slices.Sorted(maps.Keys(named)) {
		file, err := s.files.File(ctx, scope, named[hash].ID)
		if err == nil {
			err = w.File(file, s.files.Open(ctx, file))
		}
		if err := postgres.IgnoreUnknownID(err); err != nil {
			return err
		}
	}
	return nil
}
