package server

import (
	"github.com/thoughtline/thoughtline/internal/service/webhook"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
)

// startWebhook must come before anything that can close a session.
func (s *Server) startWebhook(sessions *thinking.Store) error {
	if s.config.Webhook.URL == "" {
		return nil
	}
	sender, err := webhook.New(webhook.Options{
		Config: s.config.Webhook, DB: sessions.DB, Logger: s.config.Logger,
		Attempted: func(err error) { s.telemetry.JobRan("deliver-webhook", err) },
	})
	if err != nil {
		return err
	}
	sessions.Closing = sender.Enqueue
	s.background.Go(func() { sender.Run(s.life) })
	return nil
}
