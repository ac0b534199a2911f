package httpapi

import (
	"context"
	"strings"

	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// start begins an operation. A subscription is registered before the socket's next message is read, so it sees
// the effect of whatever the client sends afterwards.
func (s *socket) start(socketCtx context.Context, message clientMessage) (started bool) {
	id := message.operationID()
	if s.operations.has(id) && !s.protocol.legacy {
		s.conn.close(closeDuplicateOperation, "Subscriber for "+strings.Trim(id, `"`)+" already exists")
		return false
	}
	s.operations.stop(id)
	params, err := s.api.decodeParams(message.Payload)
	if models.CodeOf(err) == models.CodeBadInput && !s.protocol.legacy {
		s.conn.close(closeBadRequest, err.Error())
		return false
	}

	ctx, call := s.api.beginCall(socketCtx, "websocket")
	if err == nil {
		err = s.admit(ctx)
	}
	var errs gqlerror.List
	if err != nil {
		errs = call.fail(ctx, err)
	} else {
		errs = call.prepare(ctx, params)
	}
	switch {
	case errs != nil:
	case call.Type() == ast.Subscription:
		var stream *engine.Stream
		if stream, errs = call.subscribe(ctx); errs == nil {
			s.run(socketCtx, id, false, func(ctx context.Context) []jsonParts { return s.relay(ctx, id, stream) })
		}
	default:
		s.run(ctx, id, true, func(ctx context.Context) []jsonParts {
			return []jsonParts{s.protocol.resultMessage(id, call.execute(ctx)), serverMessage("complete", id, nil)}
		})
	}
	switch {
	case errs == nil:
	case engine.CodeOf(errs[0]) == models.CodeUnavailable:
		// Clients give an operation up after an error, but start it again after this close.
		s.operations.whenIdle(func() { s.conn.close(websocket.CloseTryAgainLater, errs[0].Message) })
	default:
		s.conn.write(ctx, s.protocol.errorMessage(id, errs))
	}
	return errs == nil
}

func (s *socket) admit(ctx context.Context) error {
	if s.api.draining.Err() != nil {
		return models.Errorf(models.CodeUnavailable, "the server is stopping")
	}
	if limit := s.api.Limits.SubscriptionsPerSocket; s.operations.count() >= limit {
		return models.LimitExceeded(limit, "the socket has reached its limit of %d open operations", limit)
	}
	return s.api.admitWork(ctx)
}

// run does the work in its own goroutine, then sends the messages that the work returns, unless the client has
// stopped the operation.
func (s *socket) run(ctx context.Context, id string, singleResult bool, work func(context.Context) []jsonParts) {
	ctx, operation := s.operations.add(ctx, id, singleResult)
	go func() {
		defer s.operations.done(operation)
		defer fair.From(ctx).End()
		defer s.recoverPanic(ctx)
		last := work(ctx)
		// The id must be free before the client hears that the operation has ended, because the client may reuse
		// it at once. It is not freed sooner, so that results which wait for a stalled client count against the
		// socket's limit.
		s.conn.withWriteLock(ctx, func() {
			if s.operations.release(id, operation) {
				for _, message := range last {
					s.conn.send(message)
				}
			}
		})
	}()
}

// relay sends a subscription's events, and returns the error that ends it, if any.
func (s *socket) relay(ctx context.Context, id string, stream *engine.Stream) []jsonParts {
	defer stream.Close()
	for {
		response, errs := stream.Next(ctx)
		switch {
		case errs != nil:
			return []jsonParts{s.protocol.errorMessage(id, errs)}
		case response == nil:
			return nil
		}
		s.conn.write(ctx, s.protocol.resultMessage(id, resultOf(response)))
	}
}
