// Package llm asks an OpenAI-compatible server for chat completions.
//
// It uses openai-go for the event stream alone. Its typed chunks lack the fields
// in which other providers send reasoning and signatures, and it takes a stream
// that is cut short for one that has ended.
package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/openai/openai-go/v3/packages/ssestream"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const maxAttempts = 3

// Options say where the models are.
type Options struct {
	BaseURL, APIKey string
	// Timeout is how long the server may stay silent.
	Timeout time.Duration
	// MaxBytes bounds what is kept of one answer.
	MaxBytes int
}

// Client is safe for concurrent use.
type Client struct {
	Options
	endpoint  string
	transport *http.Transport
	// withoutUsage is set once the server has refused stream_options.
	withoutUsage atomic.Bool
}

// New checks the options; it does not call the server.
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

// Request is one question to a model.
type Request struct {
	Model    models.Text
	Messages []models.OpenAIMessage
	Tools    []*models.ToolDefinition
	// MustAnswer forbids calling the tools.
	MustAnswer bool
	// Listener, if set, has the answer streamed, and gets its pieces as they come.
	Listener func(Delta)
}

func (c *Client) encode(request Request) ([]byte, error) {
	body := map[string]any{"model": request.Model, "messages": request.Messages, "stream": request.Listener != nil}
	if request.Listener != nil && !c.withoutUsage.Load() {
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

// Complete asks the model, again if the server was busy before it began to answer.
// It fails with a *Failure, or with the cause of ctx. The answer holds what arrived even then.
func (c *Client) Complete(ctx context.Context, request Request) (*Answer, error) {
	for attempt := 1; ; attempt++ {
		answer := newAnswer(request.Listener, c.MaxBytes)
		err := c.attempt(ctx, request, answer)
		failure, failed := errors.AsType[*Failure](err)
		switch {
		case err == nil:
			return answer, nil
		case ctx.Err() != nil:
			return answer, context.Cause(ctx)
		case !failed:
			return answer, err
		}
		wait, again := failure.retryIn(attempt, c.Timeout)
		if !again || attempt == maxAttempts {
			return answer, failure.without(c.APIKey)
		}
		if !postgres.Sleep(ctx, wait) {
			return answer, context.Cause(ctx)
		}
	}
}

func (c *Client) attempt(ctx context.Context, request Request, answer *Answer) (err error) {
	body, err := c.encode(request)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(c.Timeout, func() { cancel(errSilent(c.Timeout)) })
	defer silence.Stop()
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
		return c.refusal(response)
	case mediaType == "application/json":
		return answer.readWhole(io.LimitReader(response.Body, 8*int64(c.MaxBytes)))
	default:
		// Comments keep a connection open, but only data shows that the model is at work.
		return answer.readStream(ssestream.NewDecoder(response), func() { silence.Reset(c.Timeout) })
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
	// A redirect would take users' text to a place that the operator did not name.
	client := http.Client{Transport: c.transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return client.Do(request)
}

func (c *Client) refusal(response *http.Response) error {
	const maxErrorBytes = 64 << 10
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBytes))
	failure := errRefused(response.StatusCode, response.Header.Get("Retry-After"), body)
	if bytes.Contains(body, []byte("stream_options")) && response.StatusCode < http.StatusInternalServerError {
		c.withoutUsage.Store(true)
		failure.passing = true
	}
	return failure
}
