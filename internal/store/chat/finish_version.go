package chat

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// FinishVersion ends an open version and closes its active sessions, or pauses a version that a client writes. A
// version that has already ended, or that has been reopened since the input's revision, is returned unchanged.
func (s *Store) FinishVersion(ctx context.Context, scope access.Scope, input models.FinishVersionInput) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "finish a version")
	if err := input.Check(s.limits); err != nil {
		return nil, err
	}
	return s.changeOpenVersion(ctx, scope, input.VersionID, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		switch {
		case input.IsLate(version):
			return nil
		case input.Status == models.VersionAwaitingTools:
			return t.pause(ctx, version, input.Usage)
		default:
			return t.finish(ctx, version, input)
		}
	})
}

// changeOpenVersion is changeTreeAt for a version that is still being written. change gets the version with its
// chunks merged into its parts. It is not called for a version that has ended.
func (s *Store) changeOpenVersion(ctx context.Context, scope access.Scope, id uuid.UUID, change func(context.Context, *lockedTree, *models.MessageVersion) error) (*models.MessageVersion, error) {
	_, version, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil || !version.Status.Open() {
			return err
		}
		return change(ctx, t, version)
	})
	return version, err
}

func (t *lockedTree) finish(ctx context.Context, version *models.MessageVersion, ending models.FinishVersionInput) error {
	reason := ending.Apply(version)
	if err := t.recordUsage(ctx, version, ending.Usage != nil); err != nil {
		return err
	}
	if err := t.saveVersion(ctx, version); err != nil {
		return err
	}
	if version.Run > 0 {
		if _, err := t.tx.ExecContext(ctx, "DELETE FROM reply_requests WHERE version_id = ?", version.ID); err != nil {
			return err
		}
	} else if err := t.refreshExcerptAfterVersion(ctx, version); err != nil {
		return err
	}
	return t.store.thinking.CloseAttached(ctx, t.tx, t.scope, version, reason)
}

// leaseDuration returns how long an open version may go without a write before it fails.
func (s *Store) leaseDuration(version *models.MessageVersion) time.Duration {
	switch {
	case version.Status == models.VersionAwaitingTools:
		return s.limits.ToolWait
	case version.Run > 0:
		return s.limits.ReplyLease
	default:
		return s.limits.StreamSilence
	}
}

// deadline returns the SQL for the version's deadline. It uses the database's clock, which all replicas share.
func (s *Store) deadline(version *models.MessageVersion) any {
	if !version.Status.Open() {
		return nil
	}
	return bun.SafeQuery("clock_timestamp() + make_interval(secs => ?)", s.leaseDuration(version).Seconds())
}

const overdueBatchSize = 100

// FailOverdue fails one batch of any user's open versions that are past their deadline, and keeps their text. It
// reports whether more may be left.
func (s *Store) FailOverdue(ctx context.Context) (more bool, err error) {
	defer failure.Wrap(&err, "fail overdue versions")
	overdue := func(db bun.IDB) *bun.SelectQuery {
		return postgres.Select[models.MessageVersion](db, access.Server()).Column("id", "user_id").
			Where("status IN ('STREAMING', 'AWAITING_TOOLS') AND deadline < clock_timestamp()")
	}
	// A version that is locked is left for the next run, so that it does not hold up the others.
	found, err := postgres.All[*models.MessageVersion](ctx, overdue(s.db.Writes).Limit(overdueBatchSize).For(string(postgres.LockIfFree)).
		Where("EXISTS (SELECT FROM conversations WHERE id = conversation_id FOR ?)", bun.Safe(postgres.LockIfFree)))
	for _, candidate := range found {
		if err != nil {
			break
		}
		_, err = s.changeOpenVersion(ctx, access.OnBehalfOf(candidate.UserID), candidate.ID, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
			if still, err := overdue(t.tx).Where("id = ?", version.ID).Exists(ctx); !still {
				return err
			}
			return t.finish(ctx, version, models.FinishVersionInput{Status: models.VersionFailed, Error: new(s.overdueReason(version))})
		})
		err = postgres.IgnoreUnknownID(err)
	}
	return len(found) == overdueBatchSize, err
}

func (s *Store) overdueReason(version *models.MessageVersion) models.Text {
	switch {
	case version.Status == models.VersionAwaitingTools:
		return models.Text(fmt.Sprintf("The tools' results did not arrive within %s.", s.limits.ToolWait))
	case version.Run > 0:
		return "The server that was writing the reply stopped."
	default:
		return models.Text(fmt.Sprintf("No chunk arrived for %s.", s.limits.StreamSilence))
	}
}
