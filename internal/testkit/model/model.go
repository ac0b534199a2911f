// Package model is a fake OpenAI-compatible server on loopback. A test calls [Start], takes each
// request with [Server.Next], and scripts the response with the methods of [Exchange].
package model

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// Server holds each request until the test has answered it.
type Server struct {
	// URL ends in /v1.
	URL                  string
	t                    testing.TB
	streamed, unstreamed chan *Exchange
}

// Start serves until the test ends.
func Start(t testing.TB) *Server {
	const backlog = 64
	s := &Server{t: t, streamed: make(chan *Exchange, backlog), unstreamed: make(chan *Exchange, backlog)}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.serve)
	mux.HandleFunc("POST /v1/responses", s.serve)
	site := httptest.NewServer(mux)
	t.Cleanup(site.Close)
	s.URL = site.URL + "/v1"
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	e := &Exchange{Result: gjson.ParseBytes(body), Path: r.URL.Path, Header: r.Header, t: s.t, writes: make(chan func(http.ResponseWriter)), done: make(chan struct{})}
	defer close(e.done)
	queue := s.unstreamed
	if e.Get("stream").Bool() {
		queue = s.streamed
	}
	queue <- e
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		select {
		case step, more := <-e.writes:
			if !more {
				return
			}
			step(w)
			w.(http.Flusher).Flush()
		case <-r.Context().Done():
			return
		case <-s.t.Context().Done():
			return
		}
	}
}

func await[T any](t testing.TB, what string, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(apitest.Timeout):
		require.FailNow(t, "timed out waiting for "+what)
		panic("unreachable")
	}
}

// Next waits for a request for a streamed answer, which is how replies are generated.
func (s *Server) Next() *Exchange {
	s.t.Helper()
	return await(s.t, "a request for a reply", s.streamed)
}

// NextUnstreamed waits for a request for an answer that is not streamed, which is how titles are
// generated.
func (s *Server) NextUnstreamed() *Exchange {
	s.t.Helper()
	return await(s.t, "a request for a title", s.unstreamed)
}

// Unanswered returns the number of streaming requests that the test has not yet taken with Next.
func (s *Server) Unanswered() int { return len(s.streamed) }

// Exchange is one request and its response. Read the request's body with gjson paths.
type Exchange struct {
	gjson.Result
	Path   string
	Header http.Header

	t      testing.TB
	writes chan func(http.ResponseWriter)
	done   chan struct{}
}

// do runs a step of the response in the handler's goroutine, unless the request has ended.
func (e *Exchange) do(step func(http.ResponseWriter)) *Exchange {
	select {
	case e.writes <- step:
	case <-e.done:
	}
	return e
}

// Write sends raw bytes on the stream.
func (e *Exchange) Write(text string) *Exchange {
	return e.do(func(w http.ResponseWriter) { _, _ = io.WriteString(w, text) })
}

// Data sends one event.
func (e *Exchange) Data(data string) *Exchange { return e.Write("data: " + data + "\n\n") }

// Delta sends a chunk with each of the deltas, given as JSON.
func (e *Exchange) Delta(deltas ...string) *Exchange {
	for _, delta := range deltas {
		e.Data(`{"object":"chat.completion.chunk","choices":[{"index":0,"delta":` + delta + `,"finish_reason":null}]}`)
	}
	return e
}

// SendText sends each piece of text as a chunk.
func (e *Exchange) SendText(pieces ...string) *Exchange {
	for _, piece := range pieces {
		e.Delta(`{"content":` + quote(piece) + `}`)
	}
	return e
}

// Call sends one whole tool call.
func (e *Exchange) Call(index int, id, name, arguments string) *Exchange {
	return e.Delta(fmt.Sprintf(`{"tool_calls":[{"index":%d,"id":%q,"type":"function","function":{"name":%q,"arguments":%s}}]}`, index, id, name, quote(arguments)))
}

// Reason sends a chunk with that finish_reason.
func (e *Exchange) Reason(reason string) *Exchange {
	return e.Data(`{"choices":[{"index":0,"delta":{},"finish_reason":"` + reason + `"}]}`)
}

// Finish ends the stream as OpenAI does, reporting 10 input tokens and 5 output tokens.
func (e *Exchange) Finish(reason string) {
	e.Reason(reason).Data(`{"choices":[],"usage":{"prompt_tokens":10,"completion_tokens":5}}`).Data("[DONE]").Close()
}

// Close ends the response at once, without any closing chunk.
func (e *Exchange) Close() { close(e.writes) }

// Break drops the connection.
func (e *Exchange) Break() { e.do(func(http.ResponseWriter) { panic(http.ErrAbortHandler) }) }

// Respond answers with a JSON body. headers are pairs of a name and a value.
func (e *Exchange) Respond(status int, body string, headers ...string) {
	e.do(func(w http.ResponseWriter) {
		w.Header().Set("Content-Type", "application/json")
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}).Close()
}

// Answer responds with a completion that is not streamed.
func (e *Exchange) Answer(text string) {
	e.Respond(http.StatusOK, `{"choices":[{"index":0,"message":{"role":"assistant","content":`+quote(text)+`},"finish_reason":"stop"}]}`)
}

// AwaitHangUp waits until the caller has ended the request.
func (e *Exchange) AwaitHangUp() {
	e.t.Helper()
	await(e.t, "the caller to hang up", e.done)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
