package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// Stream is an open subscription. gqlgen wants a channel of values; Next puts
// one event in it and has gqlgen render that, all on the caller's goroutine. So
// a subscription needs no goroutine of its own, and each event gets a fresh scope.
type Stream struct {
	operation    *Operation
	question     question
	subscription *events.Subscription
	field        *graphql.FieldContext
	offer        func(*models.Event)
	respond      graphql.ResponseHandler
}

type streamKey struct{}

// Subscribe starts a subscription: what is committed from now on will be delivered. The caller must Close it.
func (o *Operation) Subscribe(ctx context.Context) (*Stream, gqlerror.List) {
	stream := &Stream{operation: o, question: questionOf(o.context)}
	ctx, _, closeScope := o.openScope(context.WithValue(ctx, streamKey{}, stream))
	defer closeScope()
	stream.respond, ctx = o.executor.gqlgen.DispatchOperation(ctx, o.context)
	switch {
	case stream.subscription == nil:
		refusal, _ := o.executor.finish(ctx, stream.respond)
		return nil, refusal.Errors
	case scopeOf(ctx).cutShort.Load():
		stream.Close()
		return nil, o.executor.Errors(ctx, context.Cause(ctx))
	default:
		return stream, nil
	}
}

// openStream is the body of a subscription's resolver.
func openStream[T models.TypedEvent](ctx context.Context, feed *events.Feed, filter events.Filter, after *models.Cursor) (<-chan T, error) {
	filter.UserID = tokens.UserID(ctx)
	subscription, err := feed.Subscribe(ctx, filter, after)
	if err != nil {
		return nil, err
	}
	values := make(chan T, 1)
	stream := ctx.Value(streamKey{}).(*Stream)
	stream.subscription, stream.field = subscription, graphql.GetFieldContext(ctx)
	stream.offer = func(event *models.Event) {
		select {
		case <-values: // A rendering that was cut short left its event behind.
		default:
		}
		values <- event.Typed().(T)
	}
	return values, nil
}

// Close ends the subscription.
func (s *Stream) Close() { s.subscription.Close() }

// Next waits for the next event's response, which is valid until the next call.
// Errors end the subscription. When ctx ends, it gives neither.
func (s *Stream) Next(ctx context.Context) (*graphql.Response, gqlerror.List) {
	for {
		event, err := s.subscription.Next(ctx)
		var response *graphql.Response
		if err == nil {
			response, err = s.operation.executor.renderings.share(ctx, event, s.question, func() (*graphql.Response, error) { return s.settle(ctx, event) })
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

// settle renders the event, waiting out an absent database. It gives nil for an
// event whose object was deleted while it waited in line.
func (s *Stream) settle(ctx context.Context, event *models.Event) (*graphql.Response, error) {
	const maxReloads = 3
	for reloads := 0; ctx.Err() == nil; {
		response, cause := s.render(ctx, event)
		switch {
		case hasCode(response.Errors, models.CodeUnavailable) && cause != s.operation.executor.errTooSlow: //nolint:errorlint // The cause is never wrapped.
			postgres.Sleep(ctx, events.RetryDelay)
		case cause != nil:
			return nil, cause
		case hasCode(response.Errors, models.CodeNotFound) && reloads < maxReloads:
			fresh, err := s.operation.executor.domain.Feed.Reload(ctx, event)
			if err != nil {
				postgres.Sleep(ctx, events.RetryDelay)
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

// render also gives the cause where the response was cut short.
func (s *Stream) render(ctx context.Context, event *models.Event) (*graphql.Response, error) {
	e := s.operation.executor
	ctx, scope, closeScope := s.operation.openScope(graphql.WithOperationContext(ctx, s.operation.context))
	defer closeScope()
	scope.cursor = event.Cursor()
	s.offer(event)
	response, whole := e.finish(graphql.WithFieldContext(ctx, s.field), s.respond)
	if !whole {
		return response, context.Cause(ctx)
	}
	return response, nil
}
