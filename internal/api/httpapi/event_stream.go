package httpapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

func wantsEventStream(r *http.Request) bool {
	return preferred(r, mediaJSON, mediaGraphQL, mediaEventStream) == mediaEventStream
}

// serveEventStream answers by the graphql-sse protocol, one operation a connection.
func (a *API) serveEventStream(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "sse")
	ctx, params, err := a.admit(ctx, w, r)
	if err != nil {
		refuse(w, r, err, call.fail(ctx, err))
		return
	}
	out := &eventStream{w: w, control: http.NewResponseController(w), patience: a.patience()}
	switch errs := call.prepare(ctx, params); {
	case errs != nil:
		out.finish(result{errors: errs})
	case call.Type() == ast.Subscription:
		switch stream, errs := call.subscribe(ctx); {
		case errs == nil:
			a.streamEvents(ctx, stream, out)
		case graph.CodeOf(errs[0]) == models.CodeUnavailable:
			// Clients give a subscription up after `complete`, but try again after this status.
			respond(w, r, http.StatusServiceUnavailable, result{errors: errs})
		default:
			out.finish(result{errors: errs})
		}
	case !refuseMutationByGET(ctx, w, r, call):
		out.finish(call.execute(ctx))
	}
}

// streamEvents breaks off without `complete` when the token expires or the server stops, so that the client reconnects.
func (a *API) streamEvents(ctx context.Context, stream *graph.Stream, out *eventStream) {
	defer stream.Close()
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, cancel := context.WithDeadline(ctx, tokens.Caller(ctx).ExpiresAt)
	defer cancel()
	defer context.AfterFunc(a.draining, cancel)()

	helpers.Go(func() {
		<-ctx.Done()
		out.hurry()
	})
	// The first ping also sends the headers, which tell the client that it is subscribed.
	helpers.Go(func() {
		for out.write(pieces{[]byte(":\n\n")}) == nil && postgres.Sleep(ctx, a.PingInterval) {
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
	w        http.ResponseWriter
	control  *http.ResponseController
	patience time.Duration

	writing sync.Mutex
	started bool

	// deadline guards hurried apart from writing, which a stalled write holds.
	deadline sync.Mutex
	hurried  bool
}

// hurry cuts short the wait for a stalled peer, in a write under way too.
func (s *eventStream) hurry() {
	s.deadline.Lock()
	defer s.deadline.Unlock()
	s.hurried = true
	_ = s.control.SetWriteDeadline(time.Now().Add(closeGrace))
}

func (s *eventStream) renewDeadline() {
	s.deadline.Lock()
	defer s.deadline.Unlock()
	if !s.hurried {
		_ = s.control.SetWriteDeadline(time.Now().Add(s.patience))
	}
}

func (s *eventStream) next(body result) error {
	return s.write(body.encode().between("event: next\ndata: ", "\n\n"))
}

func (s *eventStream) finish(last result) {
	if s.next(last) == nil {
		_ = s.write(pieces{[]byte("event: complete\ndata:\n\n")})
	}
}

func (s *eventStream) write(text pieces) error {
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
