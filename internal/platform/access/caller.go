package access

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// Caller is the authenticated user of a request.
type Caller struct {
	User  *models.User
	Scope Scope
	// ExpiresAt is when the token expires. The server then ends any stream that the token opened.
	ExpiresAt time.Time
}

type callerKey struct{}

// WithCaller returns a context in which all work is done for that caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerFrom returns the context's caller. It panics if there is none, because the server has no anonymous mode.
func CallerFrom(ctx context.Context) Caller { return ctx.Value(callerKey{}).(Caller) }

// From returns the scope of the context's caller.
func From(ctx context.Context) Scope { return CallerFrom(ctx).Scope }
