package httpapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/auth"
	"github.com/thoughtline/thoughtline/internal/postgres"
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
	out := &eventStream{w: w, patience: a.patience()}
	switch errs := call.prepare(ctx, params); {
	case errs != nil:
		out.finish(result{errors: errs})
	case call.Type() == ast.Subscription:
		if stream, errs := call.subscribe(ctx); errs != nil {
			out.finish(result{errors: errs})
		} else {
			a.streamEvents(ctx, stream, out)
		}
	case !refuseMutationByGET(ctx, w, r, call):
		out.finish(call.execute(ctx))
	}
}

// streamEvents breaks off without `complete` when the token expires or the server stops, so that the client reconnects.
func (a *API) streamEvents(ctx context.Context, stream *graph.Stream, out *eventStream) {
	defer stream.Close()
	var pings sync.WaitGroup
	defer pings.Wait()
	ctx, cancel := context.WithDeadline(ctx, auth.Caller(ctx).ExpiresAt)
	defer cancel()
	defer context.AfterFunc(a.draining, cancel)()

	// The first ping also sends the headers, which tell the client that it is subscribed.
	pings.Go(func() {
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
	patience time.Duration

	mu      sync.Mutex
	started bool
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
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.started {
		s.started = true
		s.w.Header().Set("Content-Type", mediaEventStream+"; charset=utf-8")
		s.w.Header().Set("Cache-Control", "no-store")
		s.w.Header().Set("X-Accel-Buffering", "no")
	}
	control := http.NewResponseController(s.w)
	_ = control.SetWriteDeadline(time.Now().Add(s.patience))
	if err := text.writeTo(s.w); err != nil {
		return err
	}
	return control.Flush()
}
