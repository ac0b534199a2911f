// Package mcp offers thinking sessions over the Model Context Protocol. Server
// answers over streamable HTTP, and Bridge relays a client's stdio to a server.
//
// The SDK runs stateless, since its sessions live in one process's memory. We
// hand out the session ids instead, and call what they name a connection.
package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/release"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// The protocol's and our own names on the wire.
const (
	// ConnectionHeader carries the id that initialize hands out.
	ConnectionHeader  = "Mcp-Session-Id"
	revisionHeader    = "Mcp-Protocol-Version"
	idempotencyHeader = "Idempotency-Key"

	methodInitialize = "initialize"
	methodDiscover   = "server/discover"
	methodCallTool   = "tools/call"

	// firstSessionless is the revision that dropped initialize and its id. Revisions sort as text.
	firstSessionless = "2026-07-28"
)

// paramsOf lists the methods that are served. Their params are decoded here first, because the SDK would
// describe a mismatch in terms of Go's types.
var paramsOf = map[string]func() any{
	methodInitialize:       func() any { return new(sdk.InitializeParams) },
	methodDiscover:         func() any { return new(sdk.DiscoverParams) },
	methodCallTool:         func() any { return new(sdk.CallToolParamsRaw) },
	"tools/list":           func() any { return new(sdk.ListToolsParams) },
	"ping":                 func() any { return new(sdk.PingParams) },
	"subscriptions/listen": func() any { return new(sdk.SubscriptionsListenParams) },
}

// Options are the parts that a Server needs.
type Options struct {
	DB        *postgres.DB
	Thinking  *thinking.Store
	Search    *search.Service
	Telemetry *telemetry.Telemetry
	Reporter  *failure.Reporter
	Limits    models.Limits
}

// Server answers MCP requests. It keeps no state between them.
type Server struct {
	Options
	lifetime  context.Context
	transport http.Handler
}

// New returns a Server. When lifetime ends, the calls that are still running are cancelled.
func New(lifetime context.Context, opts Options) *Server {
	s := &Server{Options: opts, lifetime: lifetime}
	server := sdk.NewServer(&sdk.Implementation{Name: "thoughtline", Title: "Thoughtline", Version: release.Version()}, &sdk.ServerOptions{
		// Nothing is ever pushed, so no stream stays open to hold up a shutdown.
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
	})
	server.AddReceivingMiddleware(preferHandshake)
	for _, tool := range append([]tool{s.thinkingTool(), s.searchTool()}, s.sessionTools()...) {
		server.AddTool(&tool.Tool, s.handler(tool))
	}
	s.transport = sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, &sdk.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, MaxRequestBodyBytes: -1,
		// The SDK's check would refuse a reverse proxy on the same machine. A page that uses DNS rebinding has
		// no token anyway.
		DisableLocalhostProtection: true,
	})
	return s
}

// Serve answers a POST whose body has been read and whose context has the caller. If it returns an error, it has
// written no response. It calls admitNext before each request of a batch but the first.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, body []byte, admitNext func() error) error {
	switch messages, err := splitBatch(body); {
	case err != nil:
		return err
	case messages != nil:
		return s.serveBatch(w, r, messages, admitNext)
	default:
		return s.serveMessage(w, r, body)
	}
}

func (s *Server) serveMessage(w http.ResponseWriter, r *http.Request, body []byte) error {
	request, err := decodeRequest(body)
	if err != nil {
		return err
	}
	if request == nil {
		w.WriteHeader(http.StatusAccepted)
		return nil
	}
	newParams, served := paramsOf[request.Method]
	if !served {
		status := http.StatusOK
		if r.Header.Get(revisionHeader) >= firstSessionless {
			status = http.StatusNotFound
		}
		respond(w, status, request.ID, &jsonrpc.Error{Code: jsonrpc.CodeMethodNotFound, Message: "there is no such method; this server has tools only"})
		return nil
	}
	params := newParams()
	if len(request.Params) > 0 && json.Unmarshal(request.Params, params) != nil {
		respond(w, http.StatusOK, request.ID, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: "the params do not have the shape that " + request.Method + " takes"})
		return nil
	}
	client, err := readClientInfo(r, s.Limits)
	if err != nil {
		return err
	}
	if handshake, ok := params.(*sdk.InitializeParams); ok {
		w.Header().Set(ConnectionHeader, newConnectionID(models.Deref(handshake.ClientInfo).Name))
	}
	r = r.WithContext(withClient(r.Context(), client))
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.transport.ServeHTTP(w, r)
	return nil
}

// decodeRequest returns nil for a notification or a response, which a stateless server has no use for.
func decodeRequest(text []byte) (*jsonrpc.Request, error) {
	message, err := jsonrpc.DecodeMessage(text)
	if err != nil || !json.Valid(text) {
		return nil, models.BadInput("body", "a message must be a JSON-RPC 2.0 object")
	}
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
		return request, nil
	}
	return nil, nil
}

// Disconnect answers a DELETE. It forgets the connection and leaves its session as it is.
func (s *Server) Disconnect(w http.ResponseWriter, r *http.Request) error {
	id := r.Header.Get(ConnectionHeader)
	if id == "" {
		return models.BadInput(ConnectionHeader, "name the connection to end in the header %s", ConnectionHeader)
	}
	ctx, release := s.DB.CancelOnOutage(r.Context())
	defer release()
	if err := s.Thinking.DeleteConnection(ctx, access.From(ctx), connectionKey(byID, id)); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// preferHandshake makes a client that knows several protocol revisions choose one with `initialize`. The later
// revisions have nothing that tells two agents apart, so the model itself would have to pass sessionId from call
// to call.
func preferHandshake(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, request)
		if discovered, ok := result.(*sdk.DiscoverResult); ok && err == nil && clientFrom(ctx).connection == nil {
			discovered.SupportedVersions = slices.DeleteFunc(slices.Clone(discovered.SupportedVersions),
				func(revision string) bool { return revision >= firstSessionless })
		}
		return result, err
	}
}

// Refuse answers a request that was not served with a JSON-RPC error.
func Refuse(w http.ResponseWriter, status int, err *models.Error) {
	respond(w, status, jsonrpc.ID{}, rpcError(err))
}

func rpcError(err *models.Error) *jsonrpc.Error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: messageOf(err), Data: fmt.Appendf(nil, `{"code":%q}`, err.Code)}
}

func respond(w http.ResponseWriter, status int, id jsonrpc.ID, err *jsonrpc.Error) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	// A failed write means that the client has gone.
	_, _ = w.Write(encodeResponse(&jsonrpc.Response{ID: id, Error: err}))
}

// encodeResponse is for results and errors that are known to be JSON, which always encode.
func encodeResponse(response *jsonrpc.Response) []byte {
	text, err := jsonrpc.EncodeMessage(response)
	if err != nil {
		panic(err)
	}
	return text
}
