package server

import (
	"context"
	"maps"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/service/assistant"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
)

// startDomain builds the domain packages, and starts their background work.
func (s *Server) startDomain(ctx context.Context, authenticator *tokens.Authenticator) (*graph.Domain, error) {
	db, limits := s.database.DB, s.config.Limits
	meter, err := quota.NewMeter(db, s.config.StorageQuota)
	if err != nil {
		return nil, err
	}
	loaders := chat.EventLoaders()
	maps.Copy(loaders, thinking.EventLoaders())
	feed, err := events.Open(ctx, events.Options{
		DB: db, Logger: s.config.Logger, Loaders: loaders, Dispatched: s.telemetry.EventsDispatched, Interrupted: authenticator.ForgetUsers,
	})
	if err != nil {
		return nil, err
	}
	domain := &graph.Domain{DB: db, Feed: feed, Storage: meter}
	domain.Thinking = &thinking.Store{DB: db, Feed: feed, Storage: meter, Limits: limits}
	domain.Chat = &chat.Store{DB: db, Feed: feed, Storage: meter, Thinking: domain.Thinking, Limits: limits}
	domain.Index = &search.Store{DB: db, Limits: limits}
	domain.History = transfer.New(db, feed, meter, limits, s.config.Logger)
	// The feed runs from here on, since only its Run closes its listener.
	s.background.Go(func() { feed.Run(s.life) })
	if err := s.startWebhook(domain.Thinking); err != nil {
		return nil, err
	}
	if domain.Assistant, err = s.newAssistant(domain.Chat); err != nil {
		return nil, err
	}
	domain.Chat.Excerpted = domain.Assistant.OfferTitle

	s.telemetry.WatchFeed(feed.Subscribers, feed.Position)
	s.telemetry.WatchPool("reads", db.Reads.DB)
	s.telemetry.WatchPool("writes", db.Writes.DB)
	s.telemetry.WatchPool("feed", db.Feed.DB)
	s.background.Go(domain.Assistant.Run)
	s.background.Go(func() { db.WatchHealth(s.life) })
	s.background.Go(func() { search.Indexer{DB: db, Logger: s.config.Logger}.Run(s.life) })
	runner := jobs.Runner{DB: db, Logger: s.config.Logger, Ran: s.telemetry.JobRan}
	for _, job := range housekeeping(s.config, domain) {
		s.background.Go(func() { runner.Run(s.life, job) })
	}
	return domain, nil
}

func (s *Server) newAssistant(conversations *chat.Store) (*assistant.Assistant, error) {
	settings := s.config.LLM
	return assistant.New(s.life, assistant.Options{
		Chat: conversations, Logger: s.config.Logger, Models: settings.Models, TitleModel: settings.TitleModel, MaxRounds: settings.MaxRounds,
		LLM: llm.Options{BaseURL: settings.BaseURL, APIKey: settings.APIKey, Timeout: settings.Timeout, MaxBytes: s.config.Limits.MessageBytes},
	})
}
