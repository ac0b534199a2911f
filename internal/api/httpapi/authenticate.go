package httpapi

import (
	"context"
	"net/http"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

func (a *API) authenticate(ctx context.Context, r *http.Request) (access.Caller, error) {
	return a.Gate.Authenticate(ctx, r.Header.Get("Authorization"), r.Header.Values(access.ActingHeader))
}

// admitCaller authenticates the request and applies the rate limit. It returns a context that has the caller
// and a fair.Work. The handler must end that work, also after an error.
func (a *API) admitCaller(ctx context.Context, r *http.Request) (context.Context, error) {
	caller, err := a.authenticate(ctx, r)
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
