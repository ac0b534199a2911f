package httpapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

func wantsEventStream(r *http.Request) bool {
	return preferred(r, mediaJSON, mediaGraphQL, mediaEventStream) == mediaEventStream
}

// serveEventStream answers with the graphql-sse protocol, in its mode of one operation for each connection.
func (a *API) serveEventStream(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "sse")
	ctx, params, err := a.admit(ctx, w, r)
	defer fair.From(ctx).End()
	if err != nil {
		refuse(w, r, err, call.fail(ctx, err))
		return
	}
	out := &eventStream{w: w, control: http.NewResponseController(w), writeTimeout: a.writeTimeout()}
	switch errs := call.prepare(ctx, params); {
	case errs != nil:
		out.finish(result{errors: errs})
	case call.Type() == ast.Subscription:
		switch stream, errs := call.subscribe(ctx); {
		case errs == nil:
			a.streamEvents(ctx, stream, out)
		case engine.CodeOf(errs[0]) == models.CodeUnavailable:
			// Clients give a subscription up after `complete`, but try again after this status.
			respond(w, r, http.StatusServiceUnavailable, result{errors: errs})
		default:
			out.finish(result{errors: errs})
		}
	case !refuseMutationByGET(ctx, w, r, call):
		out.finish(call.execute(ctx))
	}
}

// streamEvents sends a subscription's events. When the token expires or is revoked, or the server stops, it ends
// the stream without `complete`, so that the client reconnects.
func (a *API) streamEvents(ctx context.Context, stream *engine.Stream, out *eventStream) {
	defer stream.Close()
	var goroutines sync.WaitGroup
	defer goroutines.Wait()
	ctx, release := a.Gate.WhileAllowed(ctx)
	defer release()
	ctx, cancel := context.WithDeadline(ctx, access.CallerFrom(ctx).ExpiresAt)
	defer cancel()
	defer context.AfterFunc(a.draining, cancel)()

	goroutines.Go(func() {
		<-ctx.Done()
		out.shortenDeadline()
	})
	// The first ping also sends the headers, which tell the client that it is subscribed.
	goroutines.Go(func() {
		for out.write(jsonParts{[]byte(":\n\n")}) == nil && wait.Sleep(ctx, a.PingInterval) {
			continue
		}
		cancel()
	})
	for {
		response, errs := stream.Next(ctx)
		if errs != nil {
			out.finish(result{errors: errs})
		}
		if response == nil || out.next(resultOf(response)) != nil {
			return
		}
	}
}

type eventStream struct {
	w            http.ResponseWriter
	control      *http.ResponseController
	writeTimeout time.Duration

	writing sync.Mutex
	started bool

	// deadline guards deadlineShortened. It is separate from writing, which a stalled write holds.
	deadline          sync.Mutex
	deadlineShortened bool
}

// shortenDeadline limits the remaining wait for a stalled client to closeGrace, also for a write that has begun.
func (s *eventStream) shortenDeadline() {
	s.deadline.Lock()
	defer s.deadline.Unlock()
	s.deadlineShortened = true
	_ = s.control.SetWriteDeadline(time.Now().Add(closeGrace))
}

func (s *eventStream) renewDeadline() {
	s.deadline.Lock()
	defer s.deadline.Unlock()
	if !s.deadlineShortened {
		_ = s.control.SetWriteDeadline(time.Now().Add(s.writeTimeout))
	}
}

func (s *eventStream) next(body result) error {
	return s.write(body.encode().enclose("event: next\ndata: ", "\n\n"))
}

func (s *eventStream) finish(last result) {
	if s.next(last) == nil {
		_ = s.write(jsonParts{[]byte("event: complete\ndata:\n\n")})
	}
}

func (s *eventStream) write(text jsonParts) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if !s.started {
		s.started = true
		s.w.Header().Set("Content-Type", mediaEventStream+"; charset=utf-8")
		s.w.Header().Set("Cache-Control", "no-store")
		s.w.Header().Set("X-Accel-Buffering", "no")
	}
	s.renewDeadline()
	if err := text.writeTo(s.w); err != nil {
		return err
	}
	return s.control.Flush()
}
