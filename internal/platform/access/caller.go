// Package tokens turns bearer tokens into users.
package tokens

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// Identity is who a request acts for, and how far.
type Identity struct {
	User     *models.User
	ReadOnly bool
	// ExpiresAt is when the token ends, and with it any stream that it opened.
	ExpiresAt time.Time
}

type identityKey struct{}

// WithIdentity makes the identity the caller of all that is done under the context.
func WithIdentity(ctx context.Context, identity Identity) context.Context {
	return context.WithValue(ctx, identityKey{}, identity)
}

// Caller is the context's identity. It panics without one: there is no anonymous mode.
func Caller(ctx context.Context) Identity { return ctx.Value(identityKey{}).(Identity) }

// UserID is the id of the context's user.
func UserID(ctx context.Context) uuid.UUID { return Caller(ctx).User.ID }
