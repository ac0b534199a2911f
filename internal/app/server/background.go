package server

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
)

// erasureInterval is how soon the data of an erased user begins to be removed.
const erasureInterval = 5 * time.Second

// startBackground starts everything that runs beside the requests. New background work belongs in one of the
// two lists below, or in a jobs.Worker that its service registers.
func (s *Server) startBackground(ctx context.Context, runner *jobs.Runner) error {
	for _, consumer := range eventConsumers(s.domain) {
		if err := s.domain.Feed.AddConsumer(ctx, consumer); err != nil {
			return err
		}
	}
	for _, job := range recurringJobs(s.config, s.domain) {
		runner.AddRecurring(job)
	}
	s.background.Go(func() { s.domain.Feed.Run(s.lifetime) })
	s.background.Go(func() { runner.Run(s.lifetime) })
	// These serve the requests and replies that are under way on this replica, and keep no state.
	s.background.Go(func() { s.database.WatchHealth(s.lifetime) })
	s.background.Go(s.domain.Assistant.Run)
	s.background.Go(func() { s.domain.Accounts.Run(s.lifetime) })
	s.background.Go(func() { s.gate.Run(s.lifetime) })
	return nil
}

func eventConsumers(domain *graph.Domain) []events.Consumer {
	return []events.Consumer{
		domain.Index.Indexer(),
	}
}

func recurringJobs(config Config, domain *graph.Domain) []jobs.Recurring {
	shortestDeadline := min(config.Limits.ReplyLease, config.Limits.StreamSilence, config.Limits.ToolWait)
	return []jobs.Recurring{
		retentionJob("prune-events", config.EventRetention, domain.Feed.Prune),
		retentionJob("forget-deleted-ids", config.EventRetention, domain.DB.ForgetDeletedIDs),
		retentionJob("prune-chunks", config.EventRetention, func(ctx context.Context, retention time.Duration) (bool, error) {
			oldestEvent, err := domain.Feed.OldestEventTime(ctx)
			if err != nil {
				return false, err
			}
			return domain.Chat.PruneChunks(ctx, retention, oldestEvent)
		}),
		retentionJob("expire-abandoned-sessions", config.AbandonedRetention, domain.Thinking.ExpireAbandoned),
		retentionJob("expire-mcp-connections", config.MCPRetention, domain.Thinking.ExpireConnections),
		{Kind: "delete-unused-files", Every: min(config.CountInterval, checkInterval(config.FileRetention)), Batch: domain.Files.Sweep},
		{Kind: "erase-users", Every: min(config.CountInterval, erasureInterval), Batch: domain.Erasure.Batch},
		{Kind: "count-storage", Every: config.CountInterval, Batch: domain.Storage.Tally},
		{Kind: "fold-tool-results", Every: chat.ResultHoldTime, Batch: domain.Chat.FoldResults},
		{Kind: "fail-overdue-versions", Every: checkInterval(shortestDeadline / 2), Batch: func(ctx context.Context) (bool, error) {
			// Nobody could renew a lease during an outage, so the writers get the time of one lease to come back.
			if domain.DB.FailedWithin(config.Limits.ReplyLease) {
				return false, nil
			}
			return domain.Chat.FailOverdue(ctx)
		}},
	}
}

// retentionJob returns a job that removes whatever is older than the retention.
func retentionJob(kind string, retention time.Duration, removeBatch func(context.Context, time.Duration) (more bool, err error)) jobs.Recurring {
	return jobs.Recurring{
		Kind: kind, Every: checkInterval(retention),
		Batch: func(ctx context.Context) (bool, error) { return removeBatch(ctx, retention) },
	}
}

// checkInterval is a minute, or less for a period so short that a minute would be late.
func checkInterval(period time.Duration) time.Duration {
	return min(max(period/2, 100*time.Millisecond), time.Minute)
}
