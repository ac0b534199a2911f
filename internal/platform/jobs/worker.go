package webhook

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	// parallelAttempts bounds one replica's memory, and its load on the receiver.
	parallelAttempts = 32

	quickestPoll, slowestPoll = 5 * time.Millisecond, time.Second
	firstRetry, longestRetry  = time.Second, time.Hour
	statementLimit            = 5 * time.Second
	// stopGrace lets most attempts finish when the server stops, which spares the receiver a repeat.
	stopGrace = 2 * time.Second
)

// Options are a sender's parts and settings.
type Options struct {
	Config
	DB     *postgres.DB
	Logger *slog.Logger
	// Attempted is told of each attempt's outcome.
	Attempted func(error)
}

// Sender queues deliveries, and makes those of any replica.
type Sender struct {
	Options
	signer  *standardwebhooks.Webhook
	client  *http.Client
	hurried chan struct{}
}

// New makes a sender for a config that has a URL and passes its Check.
func New(opts Options) (*Sender, error) {
	signer, err := opts.signer()
	return &Sender{Options: opts, signer: signer, client: newClient(), hurried: make(chan struct{}, 1)}, err
}

// hurry makes the sender poll quickly for a while. One look would not do: Enqueue calls it before its commit.
func (s *Sender) hurry() {
	select {
	case s.hurried <- struct{}{}:
	default:
	}
}

// Run delivers until ctx ends, and outlasts the database's outages.
func (s *Sender) Run(ctx context.Context) {
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSending()
	var attempts sync.WaitGroup
	busy := make(chan struct{}, parallelAttempts)
	for pause := quickestPoll; postgres.Sleep(ctx, quickestPoll); pause = s.rest(ctx, pause) {
		if len(busy) == cap(busy) {
			continue
		}
		// A lease that was cut short might be taken all the same, and then lie idle until it ran out.
		due, err := s.lease(sending, cap(busy)-len(busy))
		if err != nil && !postgres.Passing(err) {
			s.Logger.Error("cannot read the webhook's queue", "error", postgres.ForLog(err))
		}
		for _, d := range due {
			busy <- struct{}{}
			attempts.Go(func() {
				s.attempt(sending, d)
				<-busy
				s.hurry()
			})
		}
	}
	defer time.AfterFunc(stopGrace, stopSending).Stop()
	attempts.Wait()
	s.client.CloseIdleConnections()
}

// rest waits for the pause or for hurry, and returns the next pause.
func (s *Sender) rest(ctx context.Context, pause time.Duration) time.Duration {
	select {
	case <-time.After(pause):
		return min(2*pause, slowestPoll)
	case <-s.hurried:
	case <-ctx.Done():
	}
	return quickestPoll
}

// attempt posts the session and records the outcome. Where it cannot record, the lease runs out and brings a repeat.
func (s *Sender) attempt(ctx context.Context, d delivery) {
	failure := s.post(ctx, d)
	stopped := failure != nil && ctx.Err() != nil
	if !stopped {
		s.Attempted(failure)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementLimit)
	defer cancel()
	log := s.Logger.With("session_id", d.SessionID, "attempt", d.Attempts)
	var err error
	switch {
	case failure == nil:
		err = s.remove(ctx, d)
	case stopped:
		err = s.postpone(ctx, d, 0)
	case d.LastChance:
		log.Error("webhook delivery given up", "error", postgres.ForLog(failure))
		err = s.remove(ctx, d)
	default:
		wait := retryDelay(d.Attempts, failure)
		log.Warn("webhook delivery failed", "error", postgres.ForLog(failure), "retry_in", wait.Round(time.Millisecond).String())
		err = s.postpone(ctx, d, wait)
	}
	if err != nil {
		log.Warn("cannot record a webhook attempt; it will be repeated", "error", postgres.ForLog(err))
	}
}

// retryDelay doubles with each attempt. Its jitter spreads out the deliveries that failed together.
func retryDelay(attempts int, failure error) time.Duration {
	const enoughDoublings = 20
	wait := min(firstRetry<<min(attempts-1, enoughDoublings), longestRetry)
	wait -= rand.N(wait / 5)
	if refused, ok := errors.AsType[*refusal](failure); ok {
		wait = max(wait, min(refused.retryAfter, longestRetry))
	}
	return wait
}
