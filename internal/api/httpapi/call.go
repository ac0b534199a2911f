package httpapi

import (
	"context"
	"encoding/json"
	"io"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

// call is one operation on any transport, observed from its arrival to its
// answer. Exactly one of fail, execute and subscribe ends it, or a failed prepare.
type call struct {
	*graph.Operation
	api      *API
	observed *telemetry.Operation
}

func (a *API) beginCall(ctx context.Context, transport string) (context.Context, *call) {
	ctx, observed := a.Telemetry.StartOperation(ctx, transport)
	return ctx, &call{api: a, observed: observed}
}

func (c *call) end(ctx context.Context, errs gqlerror.List) gqlerror.List {
	var failure models.ErrorCode
	if len(errs) > 0 {
		failure = graph.CodeOf(errs[0])
	}
	c.observed.End(ctx, failure)
	return errs
}

func (c *call) fail(ctx context.Context, err error) gqlerror.List {
	return c.end(ctx, c.api.Executor.Errors(ctx, err))
}

func (c *call) prepare(ctx context.Context, params *graphql.RawParams) gqlerror.List {
	operation, errs := c.api.Executor.Prepare(ctx, params)
	if errs != nil {
		return c.end(ctx, errs)
	}
	c.Operation, c.observed.Type, c.observed.Name = operation, string(operation.Type()), operation.Name()
	return nil
}

func (c *call) execute(ctx context.Context) result {
	response := c.Execute(ctx)
	_ = c.end(ctx, response.Errors)
	return resultOf(response)
}

func (c *call) subscribe(ctx context.Context) (*graph.Stream, gqlerror.List) {
	stream, errs := c.Subscribe(ctx)
	return stream, c.end(ctx, errs)
}

// result is a GraphQL response. It has no data where the request was refused before it ran.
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

// pieces is JSON text in parts, so that finished data is neither copied nor checked again.
type pieces [][]byte

func (r result) encode() pieces {
	switch {
	case len(r.errors) == 0:
		return pieces{[]byte(`{"data":`), r.data, []byte(`}`)}
	case r.data == nil:
		return pieces{[]byte(`{"errors":`), mustEncode(r.errors), []byte(`}`)}
	default:
		return pieces{[]byte(`{"errors":`), mustEncode(r.errors), []byte(`,"data":`), r.data, []byte(`}`)}
	}
}

func (p pieces) between(before, after string) pieces {
	return append(append(pieces{[]byte(before)}, p...), []byte(after))
}

func (p pieces) length() (bytes int) {
	for _, piece := range p {
		bytes += len(piece)
	}
	return bytes
}

func (p pieces) writeTo(w io.Writer) error {
	for _, piece := range p {
		if _, err := w.Write(piece); err != nil {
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
