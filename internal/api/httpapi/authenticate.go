package httpapi

import (
	"context"
	"net/http"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

// authenticate turns the value of an Authorization header into a caller. Every transport goes through it, so
// this is the one place where a request gets its access.Scope.
func (a *API) authenticate(ctx context.Context, authorization string) (access.Caller, error) {
	credential, err := a.Tokens.Verify(ctx, authorization)
	if err != nil {
		return access.Caller{}, err
	}
	user, err := a.Users.Ensure(ctx, credential.Subject)
	if err != nil {
		return access.Caller{}, err
	}
	scope := access.ForUser(user.ID)
	if credential.ReadOnly {
		scope = scope.ReadOnly()
	}
	return access.Caller{User: user, Scope: scope, ExpiresAt: credential.ExpiresAt}, nil
}

// admitCaller authenticates the request and applies the rate limit. It returns a context that has the caller
// and a fair.Work. The handler must end that work, also after an error.
func (a *API) admitCaller(ctx context.Context, r *http.Request) (context.Context, error) {
	caller, err := a.authenticate(ctx, r.Header.Get("Authorization"))
	if err != nil {
		return ctx, err
	}
	ctx, _ = a.Shares.Begin(access.WithCaller(ctx, caller), caller.Scope)
	return ctx, a.admitWork(ctx)
}

// admitWork applies the limits on how many operations a user may start and have in flight.
func (a *API) admitWork(ctx context.Context) error {
	if err := a.Rate.Allow(access.From(ctx)); err != nil {
		return err
	}
	return fair.From(ctx).Admit()
}
