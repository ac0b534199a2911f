// Package llm is a client for the Chat Completions and Responses APIs of OpenAI-compatible servers.
// Start with [Client.Complete].
//
// It uses openai-go only to decode the event stream. That library's typed chunks lack the fields in
// which other providers send reasoning and signatures, and it treats a truncated stream as a
// complete one.
package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/openai/openai-go/v3/packages/ssestream"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const maxAttempts = 3

// Options configures a Client.
type Options struct {
	BaseURL, APIKey string
	// Timeout is the longest time for which the server may send nothing.
	Timeout time.Duration
	// MaxBytes limits the size of one answer.
	MaxBytes int
}

// Client sends requests to one server. It is safe for concurrent use.
type Client struct {
	Options
	base      *url.URL
	transport *http.Transport
	// omitStreamOptions is set once the server has refused stream_options.
	omitStreamOptions atomic.Bool
}

// New validates the options and returns a client. It does not contact the server.
func New(opts Options) (*Client, error) {
	base, err := url.Parse(opts.BaseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("--llm-base-url must be a URL such as http://localhost:11434/v1")
	}
	opts.APIKey = strings.TrimSpace(opts.APIKey)
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	return &Client{Options: opts, base: base, transport: transport}, nil
}

// Close drops the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// API is a protocol in which a model is asked.
type API struct {
	path string
	read chunkReader
}

// These are the protocols that the client speaks.
var (
	ChatCompletions = &API{"chat/completions", (*Answer).readCompletion}
	Responses       = &API{"responses", (*Answer).readResponse}
)

// Request is one request to a model.
type Request struct {
	API *API
	// Body has the request's fields, except those that ask for a stream.
	Body map[string]any
	// ExtraFields are added to the body, or replace its fields. A null removes a field.
	ExtraFields map[string]json.RawMessage
	// Listener, if set, turns on streaming.
	Listener Listener
}

func (c *Client) encodeRequest(request Request) ([]byte, error) {
	body := maps.Clone(request.Body)
	body["stream"] = request.Listener != nil
	if request.Listener != nil && request.API == ChatCompletions && !c.omitStreamOptions.Load() {
		body["stream_options"] = map[string]bool{"include_usage": true}
	}
	for name, value := range request.ExtraFields {
		if body[name] = value; string(value) == "null" {
			delete(body, name)
		}
	}
	return json.Marshal(body)
}

// Complete sends the request and reads the answer. It retries a transient failure that occurs
// before the answer begins. If the model fails, the error is a *Failure, and if ctx ends, it is the
// context's cause. Even then, the answer holds whatever arrived.
func (c *Client) Complete(ctx context.Context, request Request) (*Answer, error) {
	for attempt := 1; ; attempt++ {
		answer := newAnswer(request.Listener, c.MaxBytes)
		err := c.attempt(ctx, request, answer)
		answer.flush()
		if err == nil {
			err = answer.checkFinishReason()
		}
		failure, isFailure := errors.AsType[*Failure](err)
		switch {
		case err == nil:
			return answer, nil
		case ctx.Err() != nil:
			return answer, context.Cause(ctx)
		case !isFailure:
			return answer, err
		}
		if answer.bytesLeft < c.MaxBytes {
			// Asking again would repeat the part of the answer that has arrived.
			failure.Refusal = NotRefused
		}
		delay, retry := failure.retryDelay(attempt, c.Timeout)
		if !retry || attempt == maxAttempts {
			return answer, failure.redact(c.APIKey)
		}
		if !wait.Sleep(ctx, delay) {
			return answer, context.Cause(ctx)
		}
	}
}

func (c *Client) attempt(ctx context.Context, request Request, answer *Answer) (err error) {
	body, err := c.encodeRequest(request)
	if err != nil {
		return fmt.Errorf("encode the request to the model: %w", err)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	idleTimer := time.AfterFunc(c.Timeout, func() { cancel(errTimedOut(c.Timeout)) })
	defer idleTimer.Stop()
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()

	response, err := c.post(ctx, request.API, body)
	if err != nil {
		return errUnreachable(err)
	}
	defer func() { _ = response.Body.Close() }()
	switch mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")); {
	case response.StatusCode != http.StatusOK:
		return c.failureFromResponse(response)
	case mediaType == "application/json":
		return answer.readJSON(io.LimitReader(response.Body, 8*int64(c.MaxBytes)), request.API.read)
	default:
		// Only events reset the timer. Comments keep the connection open, but do not show that the
		// model is working.
		return answer.readStream(ssestream.NewDecoder(response), request.API.read, func() { idleTimer.Reset(c.Timeout) })
	}
}

func (c *Client) post(ctx context.Context, api *API, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base.JoinPath(api.path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "thoughtline")
	if c.APIKey != "" {
		request.Header.Set("Authorization", "Bearer "+c.APIKey)
	}
	// Redirects are not followed, because they would send users' text to a server that the operator
	// did not configure.
	client := http.Client{Transport: c.transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return client.Do(request)
}

// failureFromResponse describes a response whose status is not 200. If the server rejected
// stream_options, the request is retried without that field.
func (c *Client) failureFromResponse(response *http.Response) error {
	const maxErrorBytes = 64 << 10
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBytes))
	failure := errHTTPStatus(response.StatusCode, response.Header.Get("Retry-After"), body)
	if bytes.Contains(body, []byte("stream_options")) && response.StatusCode < http.StatusInternalServerError {
		c.omitStreamOptions.Store(true)
		failure.transient = true
	}
	return failure
}
