package engine

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// Stream is an open subscription. Next renders each event on the caller's goroutine, with a fresh responseState, so
// a subscription needs no goroutine of its own.
type Stream struct {
	operation    *Operation
	cacheKey     cacheKey
	subscription *events.Subscription
}

type streamKey struct{}

// Subscribe starts a subscription, which will deliver everything that is committed from now on. The caller must
// Close it.
func (o *Operation) Subscribe(ctx context.Context) (*Stream, gqlerror.List) {
	stream := &Stream{operation: o, cacheKey: cacheKeyOf(access.From(ctx), o.context)}
	ctx, _, end := o.beginResponse(context.WithValue(ctx, streamKey{}, stream))
	defer end()
	errs := o.runner.open(ctx)
	switch {
	case stream.subscription != nil:
		return stream, nil
	case ctx.Err() != nil:
		return nil, o.executor.Errors(ctx, context.Cause(ctx))
	default:
		return nil, errs
	}
}

// OpenStream is the body of a subscription's resolver. The Stream delivers the events, so a plan ignores the channel.
func OpenStream[T models.TypedEvent](ctx context.Context, feed *events.Feed, scope access.Scope, filter events.Filter, after *models.Cursor) (<-chan T, error) {
	subscription, err := feed.Subscribe(ctx, scope, filter, after)
	if err != nil {
		return nil, err
	}
	ctx.Value(streamKey{}).(*Stream).subscription = subscription
	return referenceChannel[T](ctx), nil
}

// Close ends the subscription.
func (s *Stream) Close() { s.subscription.Close() }

// Next waits for the next event's response, which the caller must not change. If it returns errors, the
// subscription has ended. When ctx ends, it returns neither a response nor errors.
func (s *Stream) Next(ctx context.Context) (*graphql.Response, gqlerror.List) {
	for {
		event, err := s.subscription.Next(ctx)
		var response *graphql.Response
		if err == nil {
			work := fair.From(ctx)
			before := work.Used()
			response, err = s.operation.executor.renderings.share(ctx, event, s.cacheKey, func() (*graphql.Response, error) { return s.renderWithRetries(ctx, event) })
			if response != nil {
				// The client may take long to accept the response, which may be another subscriber's.
				work.Keep(before + cap(response.Data))
			}
		}
		switch {
		case ctx.Err() != nil:
			return nil, nil
		case err != nil:
			return nil, s.operation.executor.Errors(ctx, err)
		case response != nil:
			return response, nil
		}
	}
}

// renderWithRetries renders the event, and waits while the database is unavailable. It returns nil for an event
// whose object was deleted while the event was queued.
func (s *Stream) renderWithRetries(ctx context.Context, event *models.Event) (*graphql.Response, error) {
	const maxReloads = 3
	work := fair.From(ctx)
	before := work.Used()
	for reloads := 0; ctx.Err() == nil; {
		var response *graphql.Response
		var cause error
		work.Keep(before)
		if err := work.Repeat(ctx, func() { response, cause = s.render(ctx, event) }); err != nil {
			return nil, err
		}
		switch {
		case hasCode(response.Errors, models.CodeUnavailable) && cause != s.operation.executor.errTooSlow: //nolint:errorlint // The cause is never wrapped.
			wait.Sleep(ctx, events.RetryDelay)
		case cause != nil:
			return nil, cause
		case hasCode(response.Errors, models.CodeNotFound) && reloads < maxReloads:
			fresh, err := s.operation.executor.feed.Reload(ctx, event)
			if err != nil {
				wait.Sleep(ctx, events.RetryDelay)
				continue
			}
			if !fresh.Deliverable() {
				return nil, nil
			}
			event, reloads = fresh, reloads+1
		default:
			return response, nil
		}
	}
	return nil, ctx.Err()
}

// render also returns the cause if the response was aborted.
func (s *Stream) render(ctx context.Context, event *models.Event) (*graphql.Response, error) {
	ctx, state, end := s.operation.beginResponse(ctx)
	defer end()
	state.cursor = event.Cursor()
	if response := s.operation.runner.render(ctx, event.Typed()); response != nil {
		return response, nil
	}
	return &graphql.Response{Errors: s.operation.executor.Errors(ctx, context.Cause(ctx))}, context.Cause(ctx)
}
