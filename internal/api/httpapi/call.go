package httpapi

import (
	"context"
	"encoding/json"
	"io"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

// call is one operation on any transport, measured from its arrival to its response. It is ended exactly once:
// by fail, execute, subscribe, or a prepare that fails.
type call struct {
	*engine.Operation
	api      *API
	observed *telemetry.Operation
}

func (a *API) beginCall(ctx context.Context, transport string) (context.Context, *call) {
	ctx, observed := a.Telemetry.StartOperation(ctx, transport)
	return ctx, &call{api: a, observed: observed}
}

func (c *call) end(ctx context.Context, errs gqlerror.List) gqlerror.List {
	var code models.ErrorCode
	if len(errs) > 0 {
		code = engine.CodeOf(errs[0])
	}
	c.observed.End(ctx, code)
	return errs
}

func (c *call) fail(ctx context.Context, err error) gqlerror.List {
	return c.end(ctx, c.api.Executor.Errors(ctx, err))
}

func (c *call) prepare(ctx context.Context, params *engine.Request) gqlerror.List {
	operation, errs := c.api.Executor.PrepareRequest(ctx, params)
	if errs != nil {
		return c.end(ctx, errs)
	}
	c.Operation, c.observed.Type, c.observed.Name = operation, string(operation.Type()), operation.Name()
	return nil
}

func (c *call) execute(ctx context.Context) result {
	work := fair.From(ctx)
	variables := variablesBytes(work)
	response := c.Execute(ctx)
	// The client may take long to accept the response, and the rows behind it are garbage by now.
	work.Keep(variables + cap(response.Data))
	_ = c.end(ctx, response.Errors)
	return resultOf(response)
}

func (c *call) subscribe(ctx context.Context) (*engine.Stream, gqlerror.List) {
	work := fair.From(ctx)
	variables := variablesBytes(work)
	stream, errs := c.Subscribe(ctx)
	if errs == nil {
		if err := work.Linger(variables); err != nil {
			stream.Close()
			return nil, c.fail(ctx, err)
		}
	}
	return stream, c.end(ctx, errs)
}

// result is a GraphQL response. It has no data if the request was refused before it ran.
type result struct {
	errors gqlerror.List
	data   json.RawMessage
}

func resultOf(response *graphql.Response) result {
	if len(response.Data) == 0 {
		return result{response.Errors, json.RawMessage("null")}
	}
	return result{response.Errors, response.Data}
}

// jsonParts is JSON text in several slices, so that data which is already encoded is neither copied nor
// validated again.
type jsonParts [][]byte

func (r result) encode() jsonParts {
	switch {
	case len(r.errors) == 0:
		return jsonParts{[]byte(`{"data":`), r.data, []byte(`}`)}
	case r.data == nil:
		return jsonParts{[]byte(`{"errors":`), mustEncode(r.errors), []byte(`}`)}
	default:
		return jsonParts{[]byte(`{"errors":`), mustEncode(r.errors), []byte(`,"data":`), r.data, []byte(`}`)}
	}
}

func (p jsonParts) enclose(before, after string) jsonParts {
	return append(append(jsonParts{[]byte(before)}, p...), []byte(after))
}

// withEndJoined moves the last part into the room behind the one before it, which nothing else may be using. After
// a large part, net/http would send the last one in a packet of its own.
func (p jsonParts) withEndJoined() jsonParts {
	before, end := p[len(p)-2], p[len(p)-1]
	if cap(before)-len(before) < len(end) {
		return p
	}
	return append(p[:len(p)-2], append(before, end...))
}

func (p jsonParts) length() (bytes int) {
	for _, part := range p {
		bytes += len(part)
	}
	return bytes
}

func (p jsonParts) writeTo(w io.Writer) error {
	for _, part := range p {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// mustEncode is for strings and our own errors, which always encode.
func mustEncode(v any) []byte {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return text
}
