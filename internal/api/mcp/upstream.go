package mcp

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/net/http/httpguts"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// upstream is the Bridge's HTTP client. The SDK's client is not used, because it can neither repeat a request
// safely nor go on after a refusal.
type upstream struct {
	Bridge
	client *http.Client
	// origin is used in messages, because endpoint may hold a password.
	origin, endpoint string
	connectionID     string
}

func newUpstream(b Bridge) (*upstream, error) {
	address, err := url.Parse(b.URL)
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("--url must be the server's address, such as http://127.0.0.1:8080")
	}
	address.Path = strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), "/mcp") + "/mcp"
	// One process is one connection, even in the protocol revisions that have no connection id.
	query := address.Query()
	query.Set(connectionParam, cmp.Or(query.Get(connectionParam), rand.Text()))
	address.RawQuery = query.Encode()
	// This is longer than the server lets an operation run by default.
	const requestLimit = 90 * time.Second
	client := &http.Client{Timeout: requestLimit, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return &upstream{Bridge: b, client: client, origin: address.Scheme + "://" + address.Host, endpoint: address.String()}, nil
}

// probe reports a mistake in the settings at start-up, while the user is still watching.
func (u *upstream) probe(ctx context.Context) error {
	const limit = 15 * time.Second
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	_, refusal := u.post(ctx, http.Header{}, []byte(`{"jsonrpc":"2.0","id":0,"method":"ping"}`))
	if refusal != nil && refusal.Code != models.CodeRateLimited {
		return refusal
	}
	return nil
}

// send repeats the request while the server is unavailable or busy. The idempotency key keeps a thought from
// being stored twice.
func (u *upstream) send(ctx context.Context, request *jsonrpc.Request, body []byte) (*jsonrpc.Response, *models.Error) {
	header := routingHeaders(request)
	header.Set(idempotencyHeader, rand.Text())
	deadline := time.Now().Add(u.RetryFor)
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		response, refusal := u.post(ctx, header, body)
		if refusal == nil {
			response.ID = request.ID
			return response, nil
		}
		transient := refusal.Code == models.CodeUnavailable || refusal.Code == models.CodeRateLimited
		if !transient || time.Now().After(deadline) || !wait.Sleep(ctx, pause) {
			return nil, refusal
		}
	}
}

// routingHeaders repeat parts of the request, as the sessionless revisions require over HTTP.
func routingHeaders(request *jsonrpc.Request) http.Header {
	var params struct {
		Name string   `json:"name"`
		Meta sdk.Meta `json:"_meta"`
	}
	// The server says what is wrong with them.
	_ = json.Unmarshal(request.Params, &params)
	header := http.Header{}
	if revision, _ := params.Meta[sdk.MetaKeyProtocolVersion].(string); revision != "" {
		for name, value := range map[string]string{revisionHeader: revision, "Mcp-Method": request.Method, "Mcp-Name": params.Name} {
			if value != "" && httpguts.ValidHeaderFieldValue(value) {
				header.Set(name, value)
			}
		}
	}
	return header
}

func (u *upstream) post(ctx context.Context, header http.Header, body []byte) (*jsonrpc.Response, *models.Error) {
	token, err := u.Token()
	if err != nil {
		return nil, models.Errorf(models.CodeUnauthenticated, "%s", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, u.endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, u.unreachable(err)
	}
	request.Header = header.Clone()
	maps.Copy(request.Header, u.Header)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	if u.connectionID != "" {
		request.Header.Set(ConnectionHeader, u.connectionID)
	}
	answer, err := u.client.Do(request)
	if err != nil {
		return nil, u.unreachable(err)
	}
	defer func() { _ = answer.Body.Close() }()
	text, err := io.ReadAll(answer.Body)
	if err != nil {
		return nil, u.unreachable(err)
	}
	u.connectionID = cmp.Or(answer.Header.Get(ConnectionHeader), u.connectionID)
	return u.interpret(answer.StatusCode, text)
}

func (u *upstream) unreachable(err error) *models.Error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return models.Errorf(models.CodeUnavailable,
		`no Thoughtline server answers at %s; start one with "thoughtline", or pass its address with --url (%s)`, u.origin, err)
}

// interpret tells apart three kinds of response: an MCP answer, a refusal by a Thoughtline server, and a
// response from something else.
func (u *upstream) interpret(status int, text []byte) (*jsonrpc.Response, *models.Error) {
	var refusal struct {
		Error struct {
			Message string
			Data    struct{ Code models.ErrorCode }
		}
	}
	if status != http.StatusOK && json.Unmarshal(text, &refusal) == nil && refusal.Error.Data.Code != "" {
		return nil, models.Errorf(refusal.Error.Data.Code, "the server at %s refused the request: %s", u.origin, refusal.Error.Message)
	}
	message, _ := jsonrpc.DecodeMessage(text)
	if response, ok := message.(*jsonrpc.Response); ok {
		return response, nil
	}
	code := models.CodeBadInput
	if status >= http.StatusInternalServerError || status == http.StatusTooManyRequests {
		code = models.CodeUnavailable
	}
	return nil, models.Errorf(code, "%s answered with the status %d and no MCP message; check that --url leads to a running Thoughtline server", u.origin, status)
}
