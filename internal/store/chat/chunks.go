package chat

import (
	"context"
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

// ChunkWrite is one chunk to store. Run is 0 for a client's chunk, and otherwise the number of the generated
// reply's run.
type ChunkWrite struct {
	models.AppendChunkInput
	Scope access.Scope
	Run   int
}

// ErrVersionSkipped says that a chunk was not stored, and may be sent again.
var ErrVersionSkipped = models.Errorf(models.CodeUnavailable, "the version is locked")

// AppendChunk adds a client's chunk to a STREAMING version. A repeated chunk changes nothing, a gap is
// CHUNK_GAP, and a version that has ended is INVALID_STATE.
func (s *Store) AppendChunk(ctx context.Context, scope access.Scope, input models.AppendChunkInput) error {
	if err := s.files.Describe(ctx, scope, input.Part); err != nil {
		return err
	}
	// The text is charged twice: in the chunk's own row, and in its version.
	err := s.quota.Spend(ctx, scope, quota.RowBytes+2*s.partBytes(input.Part), func() error {
		refusals, err := s.AppendChunks(ctx, []ChunkWrite{{AppendChunkInput: input, Scope: scope}}, postgres.LockForUpdate)
		if err != nil {
			return err
		}
		return refusals[0]
	})
	if models.CodeOf(err) == models.CodeStorageFull {
		if version, loadErr := s.VersionWithoutContent(ctx, scope, input.VersionID); loadErr != nil || input.Sequence <= version.ChunkCount {
			return loadErr
		}
	}
	return err
}

// partBytes returns 0 for a part that is not valid, which is refused later.
func (s *Store) partBytes(part *models.PartInput) int {
	check := s.limits.Check()
	if bytes := check.MessageSize("part", check.Parts([]*models.PartInput{part})); check.Err() == nil {
		return bytes
	}
	return 0
}

// AppendChunks adds chunks to any number of versions in one transaction. For each chunk it returns why that
// chunk was refused, or nil. It locks only the versions, so several models can write in one conversation without
// waiting for one another. With LockIfFree, it returns ErrVersionSkipped for a version that is locked or missing.
func (s *Store) AppendChunks(ctx context.Context, writes []ChunkWrite, lock postgres.Lock) (refusals []error, err error) {
	defer failure.Wrap(&err, "store chunks")
	for _, write := range writes {
		if err := write.Scope.RequireWrite(); err != nil {
			return nil, err
		}
	}
	err = s.feed.WriteForManyUsers(ctx, func(ctx context.Context, tx *events.Tx) error {
		versions, err := lockOpenVersions(ctx, tx, writes, lock)
		if err != nil {
			return err
		}
		refusals = make([]error, len(writes))
		for i, write := range writes {
			if open := versions[write.VersionID]; open != nil && write.Scope.Covers(open.UserID) {
				refusals[i] = open.add(ctx, tx, write, s.limits)
			} else if lock == postgres.LockIfFree {
				refusals[i] = ErrVersionSkipped
			} else {
				refusals[i] = postgres.ExplainMissing(ctx, tx, write.Scope, models.KindVersion, write.VersionID)
			}
			if models.CodeOf(refusals[i]) == models.CodeInternal {
				return refusals[i]
			}
		}
		return s.saveChunks(ctx, tx, versions)
	})
	return refusals, err
}

// openVersion is a locked version without its content, together with the chunks that this transaction adds to
// it.
type openVersion struct {
	models.MessageVersion
	DataSourceID uuid.UUID
	added        []*models.Chunk
}

func lockOpenVersions(ctx context.Context, tx *events.Tx, writes []ChunkWrite, lock postgres.Lock) (map[uuid.UUID]*openVersion, error) {
	ids, users := make([]uuid.UUID, len(writes)), make([]uuid.UUID, len(writes))
	for i, write := range writes {
		ids[i], users[i] = write.VersionID, write.Scope.Owner()
	}
	return postgres.Indexed(ctx, tx.NewRaw(`
		SELECT id, user_id, conversation_id, revision, status, run, chunk_count, part_count, last_part_kind, content_bytes,
			(SELECT data_source_id FROM conversations WHERE id = conversation_id)
		FROM message_versions WHERE id = ANY (?) AND user_id = ANY (?) ORDER BY id FOR ?`,
		postgres.IDs(ids), postgres.IDs(users), bun.Safe(lock)), (*openVersion).Key)
}

func (s *openVersion) add(ctx context.Context, tx *events.Tx, write ChunkWrite, limits models.Limits) error {
	chunk, err := s.NextChunk(write.AppendChunkInput, write.Run, limits, func() (models.Parts, error) {
		stored, err := readVersions(ctx, tx, postgres.Select[models.MessageVersion](tx, write.Scope).Where("id = ?", s.ID))
		if err != nil {
			return nil, err
		}
		err = stored[0].Fold(s.added)
		return stored[0].AllParts(), err
	})
	if chunk != nil {
		s.added = append(s.added, chunk)
		conversation := models.Conversation{Owned: models.Owned{ID: s.ConversationID, UserID: s.UserID}, DataSourceID: s.DataSourceID}
		tx.Record(conversation.Event(models.EventChunkAppended, chunk.ID))
	}
	return err
}

func (s *Store) saveChunks(ctx context.Context, tx *events.Tx, versions map[uuid.UUID]*openVersion) error {
	var chunks []*models.Chunk
	var rows []bun.TupleValues
	for _, open := range versions {
		if len(open.added) > 0 {
			chunks = append(chunks, open.added...)
			rows = append(rows, bun.Tuple([]any{
				open.ID, open.Revision, open.ChunkCount, open.PartCount, open.LastPartKind, open.ContentBytes, s.leaseDuration(&open.MessageVersion).Milliseconds(),
			}))
		}
	}
	if len(chunks) == 0 {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		WITH stored AS (?)
		UPDATE message_versions SET revision = new.revision, chunk_count = new.chunk_count, part_count = new.part_count,
			last_part_kind = new.last_part_kind, content_bytes = new.content_bytes, deadline = now() + new.lease_ms * interval '1 ms'
		FROM (VALUES ?) AS new (id, revision, chunk_count, part_count, last_part_kind, content_bytes, lease_ms)
		WHERE message_versions.id = new.id::uuid`, tx.NewInsert().Model(&chunks).Returning("NULL"), bun.List(rows))
	return err
}

const chunkPruneBatchSize = 5000

// PruneChunks deletes one batch of the chunks that have been merged into their versions and that no event can
// replay any more. oldestEvent is nil if the event log is empty. It reports whether more may be left.
func (s *Store) PruneChunks(ctx context.Context, eventRetention time.Duration, oldestEvent *time.Time) (more bool, err error) {
	defer failure.Wrap(&err, "prune chunks")
	pruned, err := postgres.All[int](ctx, s.db.Writes.NewRaw(`
		DELETE FROM version_chunks WHERE id = ANY (ARRAY(
			SELECT id FROM version_chunks
			WHERE created_at < least(now() - make_interval(secs => ?), ?::timestamptz - interval '1 minute')
				AND sequence <= (SELECT folded_count FROM message_versions WHERE id = version_id)
			LIMIT ?))
		RETURNING sequence`, eventRetention.Seconds(), oldestEvent, chunkPruneBatchSize))
	return len(pruned) == chunkPruneBatchSize, err
}
