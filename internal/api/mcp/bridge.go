package mcp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/thoughtline/thoughtline/models"
)

// Bridge relays the requests of a client on stdio to a server. It sends one request at a time, so that thoughts
// are stored in the order in which the client wrote them.
type Bridge struct {
	// URL is the server's address, with or without /mcp.
	URL string
	// Token is called for each request, so it may return a new token each time.
	Token func() (string, error)
	// Header holds further headers for each request.
	Header http.Header
	// RetryFor is how long a request waits for a server that has gone away.
	RetryFor time.Duration
	Logger   *slog.Logger
}

// Run relays requests until the input or ctx ends. It fails at once if no server answers or the token is
// refused.
func (b Bridge) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	server, err := newUpstream(b)
	if err != nil {
		return err
	}
	defer server.client.CloseIdleConnections()
	if err := server.probe(ctx); err != nil && ctx.Err() == nil {
		return err
	}
	lines, failed := make(chan []byte), make(chan error, 1)
	// A read of stdin cannot be interrupted, so Run does not wait for this goroutine.
	go func() { failed <- readLines(ctx, in, lines) }()
	for {
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		case line := <-lines:
			if response := b.relayLine(ctx, server, line); response != nil && ctx.Err() == nil {
				if _, err := out.Write(append(response, '\n')); err != nil {
					return err
				}
			}
		}
	}
}

func readLines(ctx context.Context, in io.Reader, lines chan<- []byte) error {
	reader := bufio.NewReader(in)
	for {
		line, err := reader.ReadBytes('\n')
		if len(bytes.TrimSpace(line)) > 0 {
			select {
			case lines <- line:
			case <-ctx.Done():
				return nil
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// relayLine relays one message, or the messages of a batch one by one. It returns nil if nothing needs a response.
func (b Bridge) relayLine(ctx context.Context, server *upstream, line []byte) []byte {
	messages, err := splitBatch(line)
	if err != nil {
		return encodeResponse(&jsonrpc.Response{Error: &jsonrpc.Error{Code: jsonrpc.CodeParseError, Message: err.Error()}})
	}
	isBatch := messages != nil
	if !isBatch {
		messages = []json.RawMessage{line}
	}
	var responses [][]byte
	for _, message := range messages {
		if response := b.relay(ctx, server, message); response != nil {
			responses = append(responses, encodeResponse(response))
		}
	}
	switch {
	case responses == nil:
		return nil
	case isBatch:
		return slices.Concat([]byte("["), bytes.Join(responses, []byte(",")), []byte("]"))
	default:
		return responses[0]
	}
}

// relay returns nil for a message that needs no response.
func (b Bridge) relay(ctx context.Context, server *upstream, line []byte) *jsonrpc.Response {
	request, err := decodeRequest(line)
	if err != nil {
		return &jsonrpc.Response{Error: &jsonrpc.Error{Code: jsonrpc.CodeParseError, Message: err.Error()}}
	}
	if request == nil {
		return nil
	}
	response, refusal := server.send(ctx, request, line)
	if refusal == nil {
		return response
	}
	b.Logger.Warn("a request failed", "error", refusal)
	if request.Method != methodCallTool {
		return &jsonrpc.Response{ID: request.ID, Error: &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: refusal.Message}}
	}
	return &jsonrpc.Response{ID: request.ID, Result: failedCall(refusal)}
}

// failedCall returns a tool's error result in a form that clients of every protocol revision can read.
func failedCall(refusal *models.Error) json.RawMessage {
	result, _ := json.Marshal(map[string]any{"resultType": "complete", "isError": true, "content": failedResult(refusal).Content})
	return result
}
