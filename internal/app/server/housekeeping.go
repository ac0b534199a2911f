package server

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/api/mcp"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
)

func housekeeping(config Config, domain *graph.Domain) []jobs.Job {
	db := domain.DB
	return []jobs.Job{
		{Name: "count-storage", Every: config.CountInterval, Batch: func(ctx context.Context) (bool, error) {
			return quota.Count(ctx, db)
		}},
		{Name: "prune-events", Every: expiryInterval(config.EventRetention), Batch: func(ctx context.Context) (bool, error) {
			counted, err := quota.CountedThrough(ctx, db.Writes)
			if err != nil {
				return false, err
			}
			indexed, err := search.IndexedThrough(ctx, db.Writes)
			if err != nil {
				return false, err
			}
			return events.Prune(ctx, db.Writes, config.EventRetention, min(counted, indexed))
		}},
		{Name: "forget-deleted-ids", Every: expiryInterval(config.EventRetention), Batch: func(ctx context.Context) (bool, error) {
			return events.ForgetDeletedIDs(ctx, db.Writes, config.EventRetention)
		}},
		{Name: "prune-chunks", Every: expiryInterval(config.EventRetention), Batch: func(ctx context.Context) (bool, error) {
			return domain.Chat.PruneChunks(ctx, config.EventRetention)
		}},
		{
			Name: "fail-overdue-versions", Batch: domain.Chat.FailOverdue,
			Every: expiryInterval(min(config.Limits.ReplyLease, config.Limits.StreamSilence, config.Limits.ToolWait) / 2),
		},
		{Name: "expire-abandoned-sessions", Every: expiryInterval(config.AbandonedRetention), Batch: func(ctx context.Context) (bool, error) {
			return domain.Thinking.ExpireAbandoned(ctx, config.AbandonedRetention)
		}},
		{Name: "expire-mcp-connections", Every: expiryInterval(config.MCPRetention), Batch: func(ctx context.Context) (bool, error) {
			return mcp.ExpireConnections(ctx, db.Writes, config.MCPRetention)
		}},
	}
}

// expiryInterval is a minute, or less for a retention so short that a minute would be late.
func expiryInterval(retention time.Duration) time.Duration {
	return min(max(retention/2, 100*time.Millisecond), time.Minute)
}
