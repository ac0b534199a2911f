package chat

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// ChunkWrite is a chunk from a client, or with Run set, from that run of a generated reply.
type ChunkWrite struct {
	models.AppendChunkInput
	User uuid.UUID
	Run  int
}

// AppendChunk adds a client's chunk to a STREAMING version. A repeat changes
// nothing, a gap is CHUNK_GAP, and a version that has ended is INVALID_STATE.
func (s *Store) AppendChunk(ctx context.Context, user uuid.UUID, input models.AppendChunkInput) error {
	if full := s.Storage.Admit(ctx, user); full != nil {
		version, err := s.VersionWithoutContent(ctx, user, input.VersionID)
		if err != nil || input.Sequence <= version.ChunkCount {
			return err
		}
		return full
	}
	refusals, err := s.AppendChunks(ctx, []ChunkWrite{{AppendChunkInput: input, User: user}})
	if err != nil {
		return err
	}
	return refusals[0]
}

// AppendChunks adds chunks to any number of versions in one transaction, and says
// for each why it was refused, if it was. It locks the versions alone, so several
// models can write in one conversation without waiting for one another.
func (s *Store) AppendChunks(ctx context.Context, writes []ChunkWrite) (refusals []error, err error) {
	err = s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
		streams, err := lockStreams(ctx, tx, writes)
		if err != nil {
			return err
		}
		refusals = make([]error, len(writes))
		for i, write := range writes {
			if open := streams[write.VersionID]; open != nil && open.UserID == write.User {
				refusals[i] = open.add(ctx, tx, write, s.Limits)
			} else {
				refusals[i] = postgres.Missing(ctx, tx, write.User, models.KindVersion, write.VersionID)
			}
			if models.CodeOf(refusals[i]) == models.CodeInternal {
				return refusals[i]
			}
		}
		return s.saveStreams(ctx, tx, streams)
	})
	return refusals, err
}

// stream is a locked version without its content, and the chunks that this transaction adds to it.
type stream struct {
	models.MessageVersion
	DataSourceID uuid.UUID
	added        []*models.Chunk
}

func lockStreams(ctx context.Context, tx *events.Tx, writes []ChunkWrite) (map[uuid.UUID]*stream, error) {
	ids, users := make([]uuid.UUID, len(writes)), make([]uuid.UUID, len(writes))
	for i, write := range writes {
		ids[i], users[i] = write.VersionID, write.User
	}
	return postgres.Indexed(ctx, tx.NewRaw(`
		SELECT id, user_id, conversation_id, revision, status, run, chunk_count, part_count, last_part_kind, content_bytes,
			(SELECT data_source_id FROM conversations WHERE id = conversation_id)
		FROM message_versions WHERE id = ANY (?) AND user_id = ANY (?) ORDER BY id FOR NO KEY UPDATE`,
		postgres.IDs(ids), postgres.IDs(users)), (*stream).Key)
}

func (s *stream) add(ctx context.Context, tx *events.Tx, write ChunkWrite, limits models.Limits) error {
	chunk, err := s.NextChunk(write.AppendChunkInput, write.Run, limits, func() (models.Parts, error) {
		stored, err := readVersions(ctx, tx, postgres.Owned[models.MessageVersion](tx, s.UserID).Where("id = ?", s.ID))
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

func (s *Store) saveStreams(ctx context.Context, tx *events.Tx, streams map[uuid.UUID]*stream) error {
	var chunks []*models.Chunk
	var rows []bun.TupleValues
	for _, open := range streams {
		if len(open.added) > 0 {
			chunks = append(chunks, open.added...)
			rows = append(rows, bun.Tuple([]any{
				open.ID, open.Revision, open.ChunkCount, open.PartCount, open.LastPartKind, open.ContentBytes, s.patience(&open.MessageVersion).Milliseconds(),
			}))
		}
	}
	if len(chunks) == 0 {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		WITH stored AS (?)
		UPDATE message_versions SET revision = new.revision, chunk_count = new.chunk_count, part_count = new.part_count,
			last_part_kind = new.last_part_kind, content_bytes = new.content_bytes, deadline = now() + new.patience * interval '1 ms'
		FROM (VALUES ?) AS new (id, revision, chunk_count, part_count, last_part_kind, content_bytes, patience)
		WHERE message_versions.id = new.id::uuid`, tx.NewInsert().Model(&chunks).Returning("NULL"), bun.List(rows))
	return err
}

const chunkPruneBatch = 5000

// PruneChunks removes one batch of the chunks that are folded into their versions
// and too old for any event to replay. It reports whether more may be left.
func (s *Store) PruneChunks(ctx context.Context, eventRetention time.Duration) (more bool, err error) {
	pruned, err := postgres.All[int](ctx, s.DB.Writes.NewRaw(`
		DELETE FROM version_chunks WHERE id = ANY (ARRAY(
			SELECT id FROM version_chunks
			WHERE created_at < least(now() - make_interval(secs => ?), (SELECT occurred_at - interval '1 minute' FROM event_log ORDER BY position LIMIT 1))
				AND sequence <= (SELECT folded_count FROM message_versions WHERE id = version_id)
			LIMIT ?))
		RETURNING sequence`, eventRetention.Seconds(), chunkPruneBatch))
	return len(pruned) == chunkPruneBatch, err
}
