package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const setFeedbackSQL = `
INSERT INTO feedback (version_id, user_id, rating, comment) VALUES (?, ?, ?, ?)
ON CONFLICT (version_id) DO UPDATE SET rating = excluded.rating, comment = excluded.comment, created_at = excluded.created_at
WHERE (feedback.rating, feedback.comment) IS DISTINCT FROM (excluded.rating, excluded.comment)`

// SetFeedback rates a version, or removes its rating if rating is nil. A call that changes nothing sends no event.
func (s *Store) SetFeedback(ctx context.Context, scope access.Scope, id uuid.UUID, rating *models.Rating, comment *models.Text) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "set a version's feedback")
	check := s.limits.Check()
	if check.Thought("comment", comment); rating == nil && comment != nil {
		check.Fail(models.BadInput("rating", "a comment needs a rating"))
	}
	if check.Err() != nil {
		return nil, check.Err()
	}
	_, version, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		statement := t.tx.NewRaw(setFeedbackSQL, id, t.UserID, rating, comment)
		if rating == nil {
			statement = t.tx.NewRaw("DELETE FROM feedback WHERE version_id = ?", id)
		}
		if changed, err := postgres.Changed(statement.Exec(ctx)); !changed {
			return err
		}
		t.recordUpdate(version)
		return updateColumns(ctx, t.tx, version, "revision")
	})
	return version, err
}

func selectFeedback(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Model((*models.Feedback)(nil))
}

// FeedbackOf loads the feedback on each of the versions that has any.
func (s *Store) FeedbackOf(ctx context.Context, scope access.Scope, versions []uuid.UUID) (_ map[uuid.UUID]*models.Feedback, err error) {
	defer failure.Wrap(&err, "load feedback")
	return feedbackOf(ctx, s.db.Reads, scope, versions)
}

func feedbackOf(ctx context.Context, db bun.IDB, scope access.Scope, versions []uuid.UUID) (map[uuid.UUID]*models.Feedback, error) {
	query := selectFeedback(db).Where("version_id = ANY (?) AND (?) IS TRUE", postgres.IDs(versions), postgres.InScope(scope, "user_id"))
	return postgres.Indexed(ctx, postgres.Prepared(db, query), func(feedback *models.Feedback) uuid.UUID { return feedback.VersionID })
}

// Feedback returns a page of the feedback with that rating, or with any if it is nil. The newest comes first.
func (s *Store) Feedback(ctx context.Context, scope access.Scope, rating *models.Rating, request models.PageRequest) (_ *models.FeedbackConnection, err error) {
	defer failure.Wrap(&err, "list feedback")
	return postgres.List[models.Feedback]{
		Order: models.ByFeedbackAge, CursorOf: (*models.Feedback).PageCursor,
		Items: func(any) *bun.SelectQuery {
			query := selectFeedback(s.db.Reads).Where("? AND rating = coalesce(?, rating)", postgres.InScope(scope, "user_id"), rating)
			if scope.CoversAllUsers() {
				query.Where("(version_id IS NOT NULL) IS TRUE AND user_id" + postgres.NotErased)
			}
			return query
		},
		Sorted: func(items *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery {
			if after != nil {
				items.Where("(created_at, version_id) < (?, ?)", after.Time(), after.ID)
			}
			return items.OrderExpr("created_at DESC, version_id DESC")
		},
	}.Page(ctx, s.db.Reads, s.limits, request)
}
