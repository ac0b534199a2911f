// Package ratelimit bounds each user's operations a second on this replica.
package ratelimit

import (
	"math"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// The user who has been idle longest is forgotten, and starts again with a full allowance.
const trackedUsers = 50_000

// Limiter lets each user spend one second's allowance at once.
type Limiter struct {
	perSecond float64
	users     *lru.Cache[uuid.UUID, *rate.Limiter]
}

// New returns a Limiter. A rate of 0 allows everything.
func New(perSecond float64) (*Limiter, error) {
	users, err := lru.New[uuid.UUID, *rate.Limiter](trackedUsers)
	return &Limiter{perSecond: perSecond, users: users}, err
}

// Allow counts one operation for the scope's owner. It returns RATE_LIMITED if the owner has no allowance left.
func (l *Limiter) Allow(scope access.Scope) error {
	if l.perSecond == 0 {
		return nil
	}
	user := scope.Owner()
	bucket, known := l.users.Get(user)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), int(math.Ceil(l.perSecond)))
		if existing, raced, _ := l.users.PeekOrAdd(user, bucket); raced {
			bucket = existing
		}
	}
	if bucket.Allow() {
		return nil
	}
	seconds := max(int(math.Ceil((1-bucket.Tokens())/l.perSecond)), 1)
	return models.Errorf(models.CodeRateLimited, "more than %g requests a second; retry in %d s", l.perSecond, seconds).
		With("retryAfterSeconds", seconds).With("limit", l.perSecond)
}
