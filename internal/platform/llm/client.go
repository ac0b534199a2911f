// Package llm is a client for the chat completions API of OpenAI-compatible servers. Start with
// [Client.Complete].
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
	"mime"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/openai/openai-go/v3/packages/ssestream"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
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
	endpoint  string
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
	return &Client{Options: opts, endpoint: base.JoinPath("chat", "completions").String(), transport: transport}, nil
}

// Close drops the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Request is one chat completion request.
type Request struct {
	Model    models.Text
	Messages []models.OpenAIMessage
	Tools    []*models.ToolDefinition
	// MustAnswer forbids the model to call the tools, so that it has to answer in text.
	MustAnswer bool
	// Listener, if set, turns on streaming and is called with each delta as it arrives.
	Listener func(Delta)
}

func (c *Client) encodeRequest(request Request) ([]byte, error) {
	body := map[string]any{"model": request.Model, "messages": request.Messages, "stream": request.Listener != nil}
	if request.Listener != nil && !c.omitStreamOptions.Load() {
		body["stream_options"] = map[string]bool{"include_usage": true}
	}
	var tools []any
	for _, tool := range request.Tools {
		function := *tool
		if function.Parameters == nil {
			function.Parameters = new(models.JSON(`{"type":"object","properties":{}}`))
		}
		tools = append(tools, map[string]any{"type": "function", "function": function})
	}
	if tools != nil {
		body["tools"] = tools
	}
	if tools != nil && request.MustAnswer {
		body["tool_choice"] = "none"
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
		failure, isFailure := errors.AsType[*Failure](err)
		switch {
		case err == nil:
			return answer, nil
		case ctx.Err() != nil:
			return answer, context.Cause(ctx)
		case !isFailure:
			return answer, err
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

	response, err := c.post(ctx, body)
	if err != nil {
		return errUnreachable(err)
	}
	defer func() { _ = response.Body.Close() }()
	switch mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")); {
	case response.StatusCode != http.StatusOK:
		return c.failureFromResponse(response)
	case mediaType == "application/json":
		return answer.readJSON(io.LimitReader(response.Body, 8*int64(c.MaxBytes)))
	default:
		// Only events reset the timer. Comments keep the connection open, but do not show that the
		// model is working.
		return answer.readStream(ssestream.NewDecoder(response), func() { idleTimer.Reset(c.Timeout) })
	}
}

func (c *Client) post(ctx context.Context, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint, bytes.NewReader(body))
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
