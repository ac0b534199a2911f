package access

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// ActingHeader names the user for whom a request acts, by their percent-encoded subject.
const ActingHeader = "Thoughtline-User"

// Caller is the authenticated user of a request.
type Caller struct {
	// User is the scope's owner.
	User  *models.User
	Scope Scope
	// Key is nil unless the caller signed in with an API key.
	Key *models.APIKey
	// Recheck returns UNAUTHENTICATED or FORBIDDEN if the caller no longer has the rights in Scope.
	Recheck func(context.Context) error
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

// Lookup returns the scope of the context's caller, if it has one.
func Lookup(ctx context.Context) (Scope, bool) {
	caller, ok := ctx.Value(callerKey{}).(Caller)
	return caller.Scope, ok
}

// From returns the scope of the context's caller.
func From(ctx context.Context) Scope { return CallerFrom(ctx).Scope }
