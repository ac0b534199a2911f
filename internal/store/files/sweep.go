package files

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const sweepBatchSize = 200

// Release has the sweep delete, in a minute, those of the files that no message uses.
func (s *Store) Release(ctx context.Context, scope access.Scope, ids []uuid.UUID) (err error) {
	defer failure.Wrap(&err, "release files")
	_, err = s.db.Writes.ExecContext(ctx, "UPDATE files SET expires_at = now() + interval '1 minute' WHERE id = ANY (?) AND (?) IS TRUE",
		postgres.IDs(ids), postgres.InScope(scope, "user_id"))
	return err
}

// Sweep deletes one batch of any user's expired files that no message uses, and of the contents that no file has.
// It reports whether more may be left.
func (s *Store) Sweep(ctx context.Context) (more bool, err error) {
	defer failure.Wrap(&err, "delete unused files")
	if err := s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		more, err = deleteExpired(ctx, tx)
		return err
	}); err != nil {
		return false, err
	}
	unused, err := postgres.All[uuid.UUID](ctx, s.db.Writes.NewRaw("SELECT id FROM file_contents WHERE discard_at <= now() LIMIT ?", sweepBatchSize))
	if err != nil {
		return false, err
	}
	return more || len(unused) == sweepBatchSize, s.discard(ctx, unused)
}

// deleteExpired locks each row in one statement and looks for its uses in the next, which sees any that had just been
// added. A new use needs the lock.
func deleteExpired(ctx context.Context, tx bun.Tx) (more bool, err error) {
	expired, err := postgres.All[uuid.UUID](ctx, tx.NewRaw("SELECT id FROM files WHERE expires_at <= now() LIMIT ? FOR UPDATE SKIP LOCKED", sweepBatchSize))
	if err != nil || len(expired) == 0 {
		return false, err
	}
	contents, err := postgres.All[uuid.UUID](ctx, tx.NewRaw(
		"DELETE FROM files WHERE id = ANY (?) AND NOT EXISTS (SELECT FROM file_uses WHERE file_id = files.id) RETURNING content_id", postgres.IDs(expired)))
	if err != nil {
		return false, err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE files SET expires_at = NULL WHERE id = ANY (?0);
		SELECT FROM file_contents WHERE id = ANY (?1) ORDER BY id FOR UPDATE;
		UPDATE file_contents SET discard_at = now() WHERE id = ANY (?1) AND NOT EXISTS (SELECT FROM files WHERE content_id = file_contents.id)`,
		postgres.IDs(expired), postgres.IDs(contents))
	return len(expired) == sweepBatchSize, err
}

func (s *Store) discard(ctx context.Context, contents []uuid.UUID) error {
	for _, id := range contents {
		if err := s.blobs.Delete(ctx, id); err != nil {
			return err
		}
		if _, err := s.db.Writes.ExecContext(ctx, "DELETE FROM file_contents WHERE id = ?", id); err != nil {
			return err
		}
	}
	return nil
}

// Erase deletes one batch of a user's files, whose messages must be gone. It reports whether more may be left. A
// content that is still being written stays until its upload has ended, so that no bytes are left without a row.
func (s *Store) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user's files")
	contents, err := postgres.All[uuid.UUID](ctx, s.db.Writes.NewRaw(`
		WITH taken AS (
			UPDATE file_contents SET discard_at = now() WHERE id = ANY (ARRAY(
				SELECT id FROM file_contents WHERE user_id = ? AND (discard_at > now()) IS NOT TRUE LIMIT ?)) RETURNING id
		), deleted AS (
			DELETE FROM files WHERE content_id = ANY (ARRAY(SELECT id FROM taken))
		)
		SELECT id FROM taken`, scope.Owner(), sweepBatchSize))
	if err != nil {
		return false, err
	}
	return len(contents) > 0, s.discard(ctx, contents)
}
