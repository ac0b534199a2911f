package mcp

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/thoughtline/thoughtline/models"
)

const (
	// firstWithoutBatches is the revision that dropped JSON-RPC batches. Clients of earlier revisions send no
	// header with their revision.
	firstWithoutBatches = "2025-06-18"
	maxBatchMessages    = 100
)

// splitBatch returns the messages of a JSON-RPC batch, or nil if the text is not a JSON array.
func splitBatch(text []byte) ([]json.RawMessage, error) {
	var messages []json.RawMessage
	switch {
	case !bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")):
		return nil, nil
	case json.Unmarshal(text, &messages) != nil || len(messages) == 0:
		return nil, models.BadInput("body", "a batch must be a JSON array of one or more JSON-RPC 2.0 messages")
	case len(messages) > maxBatchMessages:
		return nil, models.LimitExceeded(maxBatchMessages, "the batch has %d messages; the limit is %d", len(messages), maxBatchMessages)
	default:
		return messages, nil
	}
}

// serveBatch answers the requests one after another, so that thoughts are stored in the order in which they
// were written. It sends each response as soon as it is ready, so that it holds only one at a time.
func (s *Server) serveBatch(w http.ResponseWriter, r *http.Request, messages []json.RawMessage, admitNext func() error) error {
	if revision := r.Header.Get(revisionHeader); revision >= firstWithoutBatches {
		return models.BadInput("body", "MCP has no batches since revision %s; send one JSON-RPC 2.0 message at a time", firstWithoutBatches)
	}
	// Nothing runs unless the whole batch is well formed.
	var calls []json.RawMessage
	var ids []jsonrpc.ID
	for _, message := range messages {
		switch request, err := decodeRequest(message); {
		case err != nil:
			return err
		case request != nil && request.Method == methodInitialize:
			return models.BadInput("body", "initialize cannot be part of a batch")
		case request != nil:
			calls, ids = append(calls, message), append(ids, request.ID)
		}
	}
	if len(calls) == 0 {
		w.WriteHeader(http.StatusAccepted)
		return nil
	}

	w.Header().Set("Content-Type", "application/json")
	separator := "["
	for i, call := range calls {
		var err error
		if i > 0 {
			err = admitNext()
		}
		response := &bufferedResponse{header: http.Header{}}
		if err == nil {
			err = s.serveMessage(response, r, call)
		}
		if err == nil && !json.Valid(response.Bytes()) {
			// The SDK refuses a request with bad headers in plain text.
			err = models.BadInput("body", "%s", bytes.TrimSpace(response.Bytes()))
		}
		text := response.Bytes()
		if err != nil {
			text = encodeResponse(&jsonrpc.Response{ID: ids[i], Error: rpcError(s.Reporter.Report(r.Context(), err))})
		}
		_, _ = io.WriteString(w, separator)
		if _, err := w.Write(text); err != nil || r.Context().Err() != nil {
			// The client has gone, so the remaining requests are not run.
			return nil
		}
		separator = ","
	}
	_, _ = io.WriteString(w, "]")
	return nil
}

// bufferedResponse keeps the body of the response to one request of a batch.
type bufferedResponse struct {
	bytes.Buffer
	header http.Header
}

func (b *bufferedResponse) Header() http.Header { return b.header }
func (*bufferedResponse) WriteHeader(int)       {}
