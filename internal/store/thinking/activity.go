package thinking

import (
	"cmp"
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/period"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const maxReportedAgents = 1000

// A thought's time has no index, which every write would pay for. Thoughts are found through the sessions that were open
// in the period (?0) instead, and a session that lies within one bucket gives its counters without them.
const activitySQL = `
WITH session AS MATERIALIZED (
	SELECT *, ?1 AND ?2 AND ?3 = ?4 AS in_one_bucket FROM (?0) AS session
), counted (bucket, agent, thoughts, revisions, started, completed, abandoned) AS MATERIALIZED (
	SELECT ?3, agent, CASE WHEN in_one_bucket THEN thought_count ELSE 0 END, CASE WHEN in_one_bucket THEN revision_count ELSE 0 END, 1, 0, 0
	FROM session WHERE ?1
	UNION ALL
	SELECT ?5, agent, 0, 0, 0, (status = 'completed')::integer, (status = 'abandoned')::integer FROM session WHERE ?6
	UNION ALL
	SELECT bucket, agent, total, revised, 0, 0, 0 FROM session, LATERAL (
		SELECT ?3 AS bucket, count(*) AS total, count(revises_thought_number) AS revised
		FROM thoughts WHERE session_id = session.id AND ?1 GROUP BY 1
	) AS thought WHERE NOT in_one_bucket AND thought_count > 0
)
SELECT bucket, NULL AS agent, sum(thoughts) AS thoughts, sum(revisions) AS revisions,
	sum(started) AS sessions_started, sum(completed) AS sessions_completed, sum(abandoned) AS sessions_abandoned
FROM counted GROUP BY bucket
UNION ALL
(SELECT NULL, agent, 0, 0, 0, 0, 0 FROM counted WHERE agent IS NOT NULL GROUP BY agent ORDER BY agent COLLATE "C" LIMIT ?7)`

// activityRow holds either the counts of a bucket or the name of an agent.
type activityRow struct {
	models.ActivityBucket
	Bucket int
	Agent  *models.Text
}

// Activity counts the thoughts and sessions of each of the period's intervals. Only the filter's job and agent may be set.
func (s *Store) Activity(ctx context.Context, scope access.Scope, filter SessionFilter, span period.Period) (_ *models.Activity, err error) {
	defer failure.Wrap(&err, "report activity")
	var rows []*activityRow
	var active int64
	if err := s.db.Report(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		sessions := func() *bun.SelectQuery { return filter.applyTo(postgres.Listed[models.ThinkingSession](tx, scope)) }
		if active, err = sessions().Where("status = 'active'").Count(ctx); err != nil {
			return err
		}
		begun := func() *bun.SelectQuery {
			return sessions().Column("id", "agent", "status", "created_at", "last_activity_at", "completed_at", "thought_count", "revision_count").
				Where("created_at < ?", span.To)
		}
		open := begun().Where("status = 'active' AND last_activity_at >= ?", span.From).
			UnionAll(begun().Where(postgres.AcrossUsers+" AND completed_at >= ?", span.From))
		rows, err = postgres.All[*activityRow](ctx, tx.NewRaw(activitySQL, open, span.Contains("created_at"), span.Contains("last_activity_at"),
			span.Bucket("created_at"), span.Bucket("last_activity_at"), span.Bucket("completed_at"), span.Contains("completed_at"), maxReportedAgents))
		return err
	}); err != nil {
		return nil, err
	}
	activity := &models.Activity{ActiveSessions: int(active), Buckets: make([]*models.ActivityBucket, len(span.Starts))}
	for _, row := range rows {
		if row.Agent != nil {
			activity.Agents = append(activity.Agents, *row.Agent)
		} else {
			activity.Buckets[row.Bucket] = &row.ActivityBucket
		}
	}
	for i, start := range span.Starts {
		activity.Buckets[i] = cmp.Or(activity.Buckets[i], &models.ActivityBucket{})
		activity.Buckets[i].Start = start
	}
	slices.Sort(activity.Agents)
	return activity, nil
}
