package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/models"
)

// transferTimeout bounds the reading of a body, and the writing of a response.
const transferTimeout = 2 * time.Minute

// withBodyDeadline sets the read deadline for every route, even one that refuses the request, because net/http
// waits for a body that the handler left unread.
func withBodyDeadline(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(transferTimeout))
		}
		next.ServeHTTP(w, r)
	})
}

// statusError is a refusal with a more specific HTTP status than its error code has.
type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

// readParams reads a GraphQL request from a GET's URL or a POST's body.
func (a *API) readParams(ctx context.Context, w http.ResponseWriter, r *http.Request) (*engine.Request, error) {
	switch r.Method {
	case http.MethodGet:
		return a.paramsFromURL(r)
	case http.MethodPost:
		body, err := a.readBody(ctx, w, r)
		if err != nil {
			return nil, err
		}
		return a.decodeParams(body)
	default:
		w.Header().Set("Allow", "GET, POST")
		return nil, statusError{models.BadInput("method", "use GET or POST"), http.StatusMethodNotAllowed}
	}
}

func (a *API) readBody(ctx context.Context, w http.ResponseWriter, r *http.Request) ([]byte, error) {
	mediaType, params := parseMediaType(r.Header.Get("Content-Type"))
	if charset := params["charset"]; mediaType != mediaJSON || charset != "" && !strings.EqualFold(charset, "utf-8") {
		return nil, statusError{models.BadInput("Content-Type", "send the request as application/json in UTF-8"), http.StatusUnsupportedMediaType}
	}
	body, err := a.readJSONText(ctx, r.Body, r.ContentLength)
	if err != nil {
		return nil, err
	}
	// The deadline is cleared because the connection of an event stream stays open far longer.
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{})
	return body, nil
}

// parseMediaType spares the usual headers the parser. It returns an empty type if the text is not valid.
func parseMediaType(text string) (mediaType string, params map[string]string) {
	switch text {
	case "", "*/*", mediaJSON, mediaGraphQL:
		return text, nil
	}
	mediaType, params, _ = mime.ParseMediaType(text)
	return mediaType, params
}

// readJSONText reads a request's JSON. If its length is known to be past the limit, it reads nothing.
func (a *API) readJSONText(ctx context.Context, from io.Reader, length int64) (text []byte, err error) {
	limit := a.Limits.RequestBytes
	if length <= int64(limit) {
		text, err = a.readRequestText(ctx, from, length, limit)
	}
	switch {
	case length > int64(limit) || len(text) > limit:
		return nil, statusError{models.LimitExceeded(limit, "the request has more than %d bytes", limit), http.StatusRequestEntityTooLarge}
	case models.CodeOf(err) == models.CodeInternal:
		return nil, errBodyCutShort
	default:
		return text, err
	}
}

func (a *API) decodeParams(text []byte) (*engine.Request, error) {
	var request struct {
		Query         string         `json:"query"`
		OperationName string         `json:"operationName"`
		Variables     map[string]any `json:"variables"`
		Extensions    map[string]any `json:"extensions"`
	}
	if err := a.decodeJSON("body", text, &request); err != nil {
		return nil, err
	}
	return requireQuery(&engine.Request{
		RawParams: graphql.RawParams{
			Query: request.Query, OperationName: request.OperationName, Variables: request.Variables, Extensions: request.Extensions,
		},
		VariablesText: func() string { return gjson.GetBytes(withoutBOM(text), "variables").Raw },
	})
}

func (a *API) paramsFromURL(r *http.Request) (*engine.Request, error) {
	values := r.URL.Query()
	params := &engine.Request{
		RawParams:     graphql.RawParams{Query: strings.ToValidUTF8(values.Get("query"), "\uFFFD"), OperationName: values.Get("operationName")},
		VariablesText: func() string { return string(withoutBOM([]byte(values.Get("variables")))) },
	}
	for name, into := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" {
			if err := a.decodeJSON(name, []byte(text), into); err != nil {
				return nil, err
			}
		}
	}
	return requireQuery(params)
}

func requireQuery(params *engine.Request) (*engine.Request, error) {
	if params.Query == "" && params.Extensions["persistedQuery"] == nil {
		return nil, models.BadInput("query", "the request has no query")
	}
	return params, nil
}

func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\uFEFF")) }

// decodeJSON keeps every digit of numbers. Its errors name no Go types and do not quote the request.
func (a *API) decodeJSON(field string, text []byte, into any) error {
	if err := a.Limits.CheckRequest(text); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(withoutBOM(text)))
	decoder.UseNumber()
	err := decoder.Decode(into)
	if err == nil {
		if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
			return models.BadInput(field, "the request's %s has more text after its JSON value", field)
		}
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return models.BadInput(field, "the request's %s is not valid JSON, at byte %d", field, syntax.Offset)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field != "" {
			field = mismatch.Field
		}
		return models.BadInput(field, "the request's %s cannot be a JSON %s", field, mismatch.Value)
	}
	return models.BadInput(field, "the request's %s is empty or cut short", field)
}
