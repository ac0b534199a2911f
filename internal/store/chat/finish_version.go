package chat

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// FinishVersion ends an open version, and closes the active sessions behind it.
// One that has ended already is returned as it is.
func (s *Store) FinishVersion(ctx context.Context, user uuid.UUID, input models.FinishVersionInput) (*models.MessageVersion, error) {
	if err := input.Check(s.Limits); err != nil {
		return nil, err
	}
	return s.changeOpen(ctx, user, input.VersionID, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
		return t.finish(ctx, version, input)
	})
}

// changeOpen is changeAt for a version that is open, with its chunks folded. It leaves any other alone.
func (s *Store) changeOpen(ctx context.Context, user, id uuid.UUID, change func(context.Context, *tree, *models.MessageVersion) error) (*models.MessageVersion, error) {
	_, version, err := changeAt(ctx, s, user, id, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil || !version.Status.Open() {
			return err
		}
		return change(ctx, t, version)
	})
	return version, err
}

func (t *tree) finish(ctx context.Context, version *models.MessageVersion, ending models.FinishVersionInput) error {
	reason := ending.Apply(version)
	if err := t.saveVersion(ctx, version); err != nil {
		return err
	}
	if version.Run > 0 {
		if _, err := t.tx.ExecContext(ctx, "DELETE FROM reply_requests WHERE version_id = ?", version.ID); err != nil {
			return err
		}
	} else if t.TitleSource == models.TitleNone {
		if err := t.refreshExcerpt(ctx); err != nil {
			return err
		}
	}
	return t.store.Thinking.CloseBehind(ctx, t.tx, version, reason)
}

// patience is how long an open version may go without a write.
func (s *Store) patience(version *models.MessageVersion) time.Duration {
	switch {
	case version.Status == models.VersionAwaitingTools:
		return s.Limits.ToolWait
	case version.Run > 0:
		return s.Limits.ReplyLease
	default:
		return s.Limits.StreamSilence
	}
}

// deadline is the SQL for the version's deadline. It uses the database's clock, which all replicas share.
func (s *Store) deadline(version *models.MessageVersion) any {
	if !version.Status.Open() {
		return nil
	}
	return bun.SafeQuery("clock_timestamp() + make_interval(secs => ?)", s.patience(version).Seconds())
}

const overdueBatch = 100

// FailOverdue fails one batch of anyone's open versions that are past their
// deadline, keeping their text. It reports whether more may be left.
func (s *Store) FailOverdue(ctx context.Context) (more bool, err error) {
	overdue := func(db bun.IDB) *bun.SelectQuery {
		return db.NewSelect().Model((*models.MessageVersion)(nil)).Column("id", "user_id").
			Where("status IN ('STREAMING', 'AWAITING_TOOLS') AND deadline < clock_timestamp()")
	}
	found, err := postgres.All[*models.MessageVersion](ctx, overdue(s.DB.Writes).Limit(overdueBatch))
	for _, candidate := range found {
		if err != nil {
			break
		}
		_, err = s.changeOpen(ctx, candidate.UserID, candidate.ID, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
			if still, err := overdue(t.tx).Where("id = ?", version.ID).Exists(ctx); !still {
				return err
			}
			return t.finish(ctx, version, models.FinishVersionInput{Status: models.VersionFailed, Error: new(s.whyOverdue(version))})
		})
		err = postgres.IgnoreGone(err)
	}
	return len(found) == overdueBatch, err
}

func (s *Store) whyOverdue(version *models.MessageVersion) models.Text {
	switch {
	case version.Status == models.VersionAwaitingTools:
		return models.Text(fmt.Sprintf("The tools' results did not arrive within %s.", s.Limits.ToolWait))
	case version.Run > 0:
		return "The server that was writing the reply stopped."
	default:
		return models.Text(fmt.Sprintf("No chunk arrived for %s.", s.Limits.StreamSilence))
	}
}
