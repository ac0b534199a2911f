// Package ratelimit bounds each user's operations a second on this replica.
package ratelimit

import (
	"math"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/thoughtline/thoughtline/models"
)

// The user who has been idle longest is forgotten, and starts again with a full allowance.
const trackedUsers = 50_000

// Limiter lets each user spend one second's allowance at once.
type Limiter struct {
	perSecond float64
	users     *lru.Cache[uuid.UUID, *rate.Limiter]
}

// New makes a limiter; a rate of 0 allows everything.
func New(perSecond float64) (*Limiter, error) {
	users, err := lru.New[uuid.UUID, *rate.Limiter](trackedUsers)
	return &Limiter{perSecond: perSecond, users: users}, err
}

// Allow counts one operation, or fails with RATE_LIMITED.
func (l *Limiter) Allow(user uuid.UUID) error {
	if l.perSecond == 0 {
		return nil
	}
	bucket, known := l.users.Get(user)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), int(math.Ceil(l.perSecond)))
		if raced, lost, _ := l.users.PeekOrAdd(user, bucket); lost {
			bucket = raced
		}
	}
	if bucket.Allow() {
		return nil
	}
	seconds := max(int(math.Ceil((1-bucket.Tokens())/l.perSecond)), 1)
	return models.Errorf(models.CodeRateLimited, "more than %g requests a second; retry in %d s", l.perSecond, seconds).
		With("retryAfterSeconds", seconds).With("limit", l.perSecond)
}
