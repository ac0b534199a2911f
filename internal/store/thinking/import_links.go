package thinking

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// Link leads from an imported session to its parent, or to the session that it continues.
type Link struct{ From, To uuid.UUID }

// A session that has no children yet cannot close a cycle or deepen anyone else.
const linkParentsSQL = `
	UPDATE thinking_sessions AS session SET parent_id = link.target FROM unnest(?0, ?1) AS link (source, target), LATERAL (
		SELECT conversation_id FROM thinking_sessions WHERE id = link.target AND client_user_id = ?2 FOR NO KEY UPDATE) AS parent
	WHERE session.id = link.source AND (client_user_id = ?2 AND parent_id IS NULL) IS TRUE AND link.source <> link.target
		AND (parent.conversation_id IS NULL OR parent.conversation_id = session.conversation_id) AND session_depth(link.target) < ?3
		AND NOT EXISTS (SELECT FROM thinking_sessions WHERE parent_id = link.source OFFSET 0)
	RETURNING session.id, client_user_id, job_key, session.conversation_id, data_source_id`

const linkContinuedSQL = `
	UPDATE thinking_sessions AS session SET continues_id = link.target FROM unnest(?0, ?1) AS link (source, target)
	WHERE session.id = link.source AND (client_user_id = ?2 AND continues_id IS NULL) IS TRUE AND link.source <> link.target
		AND (SELECT status <> 'active' FROM thinking_sessions WHERE id = link.target AND client_user_id = ?2)
	RETURNING id, client_user_id, job_key, conversation_id, data_source_id`

// LinkParents gives imported sessions their parents, where CreateSession's rules allow it and they have none yet. A
// parent must get its own link in an earlier call. It returns how many sessions are still without a parent.
func (s *Store) LinkParents(ctx context.Context, scope access.Scope, links []Link) (refused int, err error) {
	return s.linkImported(ctx, scope, linkParentsSQL, "parent_id IS NULL", links)
}

// LinkContinued is LinkParents for the sessions that they continue.
func (s *Store) LinkContinued(ctx context.Context, scope access.Scope, links []Link) (refused int, err error) {
	return s.linkImported(ctx, scope, linkContinuedSQL, "continues_id IS NULL", links)
}

func (s *Store) linkImported(ctx context.Context, scope access.Scope, sql, isUnlinked string, links []Link) (refused int, err error) {
	defer failure.Wrap(&err, "link imported sessions")
	from, to := make(postgres.IDs, len(links)), make(postgres.IDs, len(links))
	for i, link := range links {
		from[i], to[i] = link.From, link.To
	}
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
		linked, err := postgres.All[*models.ThinkingSession](ctx, tx.NewRaw(sql, from, to, scope.Owner(), s.limits.SessionDepth))
		if err != nil {
			return err
		}
		for _, session := range linked {
			tx.Record(session.Event(models.EventSessionUpdated))
		}
		return postgres.Lookup[models.ThinkingSession](tx, scope).ColumnExpr("count(*)").Where("id = ANY (?)", from).Where(isUnlinked).Scan(ctx, &refused)
	})
	return refused, err
}
