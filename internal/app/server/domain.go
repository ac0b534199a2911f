package server

import (
	"context"
	"maps"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/llm"
	"github.com/thoughtline/thoughtline/internal/service/assistant"
	"github.com/thoughtline/thoughtline/internal/service/erasure"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/internal/service/webhook"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/internal/store/users"
)

// buildDomain builds the stores and services, and registers their background work with the feed and the runner.
func (s *Server) buildDomain(ctx context.Context, accounts *users.Store, runner *jobs.Runner) (*graph.Domain, error) {
	db, limits, logger := s.database.DB, s.config.Limits, s.config.Logger
	meter, err := quota.NewMeter(db, s.config.StorageQuota, limits)
	if err != nil {
		return nil, err
	}
	loaders := chat.EventLoaders()
	maps.Copy(loaders, thinking.EventLoaders())
	feed, err := events.Open(ctx, events.Options{DB: db, Users: accounts, Quota: meter, Logger: logger, Observer: s.telemetry, Loaders: loaders})
	if err != nil {
		return nil, err
	}
	s.onClose(feed.Close)

	sessions := thinking.New(thinking.Options{DB: db, Feed: feed, Quota: meter, Limits: limits, LockVersion: chat.LockVersion, LockConversation: chat.LockConversation})
	uploads := files.New(files.Options{DB: db, Feed: feed, Quota: meter, Blobs: files.Pieces{DB: db}, Limits: limits, Retention: s.config.FileRetention})
	ledger := usage.New(usage.Options{DB: db, Prices: s.config.ModelPrices, DailyBudget: s.config.DailyTokenBudget})
	conversations := chat.New(chat.Options{DB: db, Feed: feed, Quota: meter, Thinking: sessions, Files: uploads, Usage: ledger, Limits: limits})
	domain := &graph.Domain{
		DB: db, Feed: feed, Storage: meter, Thinking: sessions, Chat: conversations, Files: uploads,
		Accounts: accounts, Ledger: ledger, Limits: limits, Logger: logger,
		Index:   search.New(db, limits, logger, conversations, sessions),
		History: transfer.New(transfer.Options{DB: db, Feed: feed, Quota: meter, Chat: conversations, Thinking: sessions, Files: uploads, Limits: limits, Logger: logger}),
	}
	domain.Erasure = &erasure.Service{
		DB: db, Users: accounts, Feed: feed, Thinking: sessions, Chat: conversations, Files: uploads, Usage: ledger, Quota: meter, Search: domain.Index, Logger: logger,
	}

	if s.config.Webhook.URL != "" {
		sender, err := webhook.Register(webhook.Options{Config: s.config.Webhook, Jobs: runner, Thinking: sessions, Users: accounts})
		if err != nil {
			return nil, err
		}
		s.onClose(sender.Close)
	}

	settings := s.config.LLM
	domain.Assistant, err = assistant.New(s.lifetime, assistant.Options{
		DB: db, Chat: conversations, Thinking: sessions, Files: uploads, Usage: ledger, Jobs: runner, Shares: s.shares, Limits: limits, Logger: logger,
		Models: settings.Models, TitleModel: settings.TitleModel, MaxRounds: settings.MaxRounds,
		ResponsesModels: settings.ResponsesModels, RequestFields: settings.RequestFields,
		LLM: llm.Options{BaseURL: settings.BaseURL, APIKey: settings.APIKey, Timeout: settings.Timeout, MaxBytes: limits.MessageBytes},
	})
	if err != nil {
		return nil, err
	}
	s.onClose(domain.Assistant.Close)
	return domain, nil
}
