package fair

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Work is one request, subscription, reply or job of a user. Whatever is done with its context uses that user's
// shares. A nil Work is the server's own, which waits for nothing here.
type Work struct {
	shares *Shares
	user   uuid.UUID
	// patient work is never refused memory.
	patient, ended atomic.Bool
	// selfCounting is set by CountOwnChanges.
	selfCounting atomic.Bool

	operation, memory Claim
	// used is the memory that the work has counted, and covered is how far that may grow without asking the pool.
	used, covered atomic.Int64
	// repeating is set inside Repeat, and short once a Draw has failed there.
	repeating, short atomic.Bool
}

type workKey struct{}

// From returns the context's work, which may be nil.
func From(ctx context.Context) *Work {
	work, _ := ctx.Value(workKey{}).(*Work)
	return work
}

// Shared returns a context for work that serves several users, such as a group commit. That work must not wait
// in the queue of the user who happened to start it.
func Shared(ctx context.Context) context.Context { return With(ctx, nil) }

// With returns a context in which everything is part of that work.
func With(ctx context.Context, w *Work) context.Context { return context.WithValue(ctx, workKey{}, w) }

// Begin starts work that a client waits for, in the shares of the owner or else of the user who asks. The caller
// must End it.
func (s *Shares) Begin(ctx context.Context, scope access.Scope) (context.Context, *Work) {
	user := cmp.Or(scope.Owner(), scope.Actor())
	w := &Work{shares: s, user: user}
	w.operation.pool, w.operation.holder.User = s.pools[Operations], user
	w.memory.pool, w.memory.holder.User = s.pools[Memory], user
	w.covered.Store(allowance)
	return With(ctx, w), w
}

// BeginPatient starts work that nobody would retry, so it waits for memory as long as its context lasts.
// The caller must End it.
func (s *Shares) BeginPatient(ctx context.Context, scope access.Scope) (context.Context, *Work) {
	ctx, w := s.Begin(ctx, scope)
	w.BePatient()
	w.CountOwnChanges()
	return ctx, w
}

// BePatient keeps the work from being refused memory from now on, as it must be once it may have stored something.
func (w *Work) BePatient() {
	if w != nil {
		w.patient.Store(true)
	}
}

// Admit counts the work as one of its user's operations. It returns RATE_LIMITED at once if the user has too many.
// Each operation waits in one queue at a time, so this limit is also the length of the user's queues.
func (w *Work) Admit() error {
	if w.operation.TryGrowTo(1) {
		return nil
	}
	limit := w.operation.pool.Capacity
	return models.Errorf(models.CodeRateLimited, "%d operations of this user are running or waiting already; retry", limit).
		With("retryAfterSeconds", retryAfterSeconds).With("limit", limit)
}

// Linger is for an operation that has become a subscription. It stops counting as an operation, and keeps only
// the memory of its variables. That must be within the user's share, because it may be held for ever.
func (w *Work) Linger(bytes int) error {
	w.BePatient()
	if w.operation.Release(); w.Keep(bytes) {
		return nil
	}
	return models.Errorf(models.CodeRateLimited, "this user's subscriptions and other work take too much memory; retry").
		With("retryAfterSeconds", retryAfterSeconds)
}

// End gives back the work's memory and its place among the operations.
func (w *Work) End() {
	if w != nil {
		w.ended.Store(true)
		w.Keep(0)
		w.operation.Release()
	}
}

// Claim returns an empty claim on the user's share of the resource, or nil for the server's own work.
func (w *Work) Claim(resource Resource) *Claim {
	if w == nil {
		return nil
	}
	return w.shares.pools[resource].Claim(Holder{User: w.user})
}

// Take waits for one unit of the resource, which the caller must Release.
func Take(ctx context.Context, resource Resource) (*Claim, error) {
	return TakeAt(ctx, resource, uuid.Nil)
}

// TakeAt is Take for a resource of which each object has its own.
func TakeAt(ctx context.Context, resource Resource, object uuid.UUID) (*Claim, error) {
	w := From(ctx)
	if w == nil {
		return nil, nil
	}
	claim := w.shares.pools[resource].Claim(Holder{w.user, object})
	if resource == Imports && w.covered.Load() == allowance {
		// Its file has been uploaded, which a refusal would waste. It holds no memory that those ahead could need.
		return claim, claim.growTo(ctx, 1, 0)
	}
	return claim, claim.GrowTo(ctx, 1)
}

// InTurn runs a write that locks the object. It first waits, without a connection, for the writes ahead of it.
func InTurn(ctx context.Context, object uuid.UUID, write func() error) error {
	return RepeatChange(ctx, func() error {
		turn, err := TakeAt(ctx, Locks, object)
		if err != nil {
			return err
		}
		defer turn.Release()
		return write()
	})
}
