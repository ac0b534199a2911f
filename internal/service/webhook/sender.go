package webhook

import (
	"context"
	"net/http"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// maxParallelDeliveries bounds one replica's memory, and its load on the receiver.
	maxParallelDeliveries = 32
	// loadTimeout is the part of an attempt that may go to reading the session.
	loadTimeout = 5 * time.Second
	// stopGrace lets most attempts finish when the server stops, which spares the receiver a repeat.
	stopGrace = 2 * time.Second
)

// Options are the parts and settings that deliveries need.
type Options struct {
	Config
	Jobs     *jobs.Runner
	Thinking *thinking.Store
	Users    *users.Store
}

// Sender delivers closed sessions. Each delivery is a durable job.
type Sender struct {
	Options
	signers []*standardwebhooks.Webhook
	client  *http.Client
}

// Register makes every closing of a session queue a delivery, and adds the worker that sends them.
// The config must have a URL and pass its Check. Close the Sender after the jobs have stopped.
func Register(opts Options) (*Sender, error) {
	signers, err := opts.signers()
	if err != nil {
		return nil, err
	}
	sender := &Sender{Options: opts, signers: signers, client: newClient()}
	queue := opts.Jobs.AddWorker(jobs.Worker{
		Kind: "deliver-webhook", Description: "webhook delivery", Work: sender.deliver,
		Concurrency: maxParallelDeliveries, Timeout: loadTimeout + opts.Timeout, RetryFor: opts.RetryFor, StopGrace: stopGrace,
	})
	opts.Thinking.OnClose(func(ctx context.Context, tx *events.Tx, closed []*models.ThinkingSession) error {
		deliveries := make([]jobs.Job, len(closed))
		for i, session := range closed {
			deliveries[i] = jobs.Job{UserID: session.UserID, SessionID: &session.ID}
		}
		return queue.Add(ctx, tx, deliveries...)
	})
	return sender, nil
}

// Close closes the idle connections to the receiver.
func (s *Sender) Close() { s.client.CloseIdleConnections() }
