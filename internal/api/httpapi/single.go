package httpapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

const (
	mediaJSON        = "application/json"
	mediaGraphQL     = "application/graphql-response+json"
	mediaEventStream = "text/event-stream"
)

// serveSingleResult answers a query or a mutation as the GraphQL over HTTP specification describes.
func (a *API) serveSingleResult(w http.ResponseWriter, r *http.Request) {
	ctx, call := a.beginCall(r.Context(), "http")
	ctx, params, err := a.admit(ctx, w, r)
	defer fair.From(ctx).End()
	if err != nil {
		refuse(w, r, err, call.fail(ctx, err))
		return
	}
	errs := call.prepare(ctx, params)
	if errs == nil && call.Type() == ast.Subscription {
		errs = call.fail(ctx, models.BadInput("query", "a subscription needs a WebSocket, or the header Accept: text/event-stream"))
	}
	switch {
	case errs != nil && responseType(r) == mediaGraphQL:
		respond(w, r, http.StatusBadRequest, result{errors: errs})
	case errs != nil:
		// Under application/json, a client cannot tell our 400 from a proxy's.
		respond(w, r, http.StatusOK, result{errors: errs})
	case !refuseMutationByGET(ctx, w, r, call):
		answer := call.execute(ctx)
		respond(w, r, http.StatusOK, answer)
		plan.Recycle(answer.data)
	}
}

// admit authenticates the caller and applies the rate limit, and only then reads the request.
func (a *API) admit(ctx context.Context, w http.ResponseWriter, r *http.Request) (context.Context, *engine.Request, error) {
	ctx, err := a.admitCaller(ctx, r)
	if err != nil {
		return ctx, nil, err
	}
	params, err := a.readParams(ctx, w, r)
	return ctx, params, err
}

func refuseMutationByGET(ctx context.Context, w http.ResponseWriter, r *http.Request, call *call) bool {
	if r.Method != http.MethodGet || call.Type() != ast.Mutation {
		return false
	}
	w.Header().Set("Allow", http.MethodPost)
	respond(w, r, http.StatusMethodNotAllowed, result{errors: call.fail(ctx, models.BadInput("method", "a mutation needs POST"))})
	return true
}

// refuse answers a request that never became an operation, with the status of its error.
func refuse(w http.ResponseWriter, r *http.Request, err error, errs gqlerror.List) {
	status := engine.CodeOf(errs[0]).Status()
	if withStatus, ok := errors.AsType[statusError](err); ok {
		status = withStatus.status
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	respond(w, r, status, result{errors: errs})
}

func respond(w http.ResponseWriter, r *http.Request, status int, body result) {
	w.Header().Set("Content-Type", responseType(r)+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	for _, err := range body.errors {
		if seconds, ok := err.Extensions["retryAfterSeconds"]; ok {
			w.Header().Set("Retry-After", fmt.Sprint(seconds))
		}
	}
	text := body.encode().withEndJoined()
	w.Header().Set("Content-Length", strconv.Itoa(text.length()))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTimeout))
	w.WriteHeader(status)
	// A failed write means that the client has gone.
	_ = text.writeTo(w)
}

func responseType(r *http.Request) string { return preferred(r, mediaJSON, mediaGraphQL) }

// preferred returns the media type that the Accept header ranks highest among the offers, or the first offer if
// it names none.
func preferred(r *http.Request, offers ...string) string {
	best, bestQuality := offers[0], 0.0
	for item := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
		mediaType, params := parseMediaType(strings.TrimSpace(item))
		quality, err := strconv.ParseFloat(cmp.Or(params["q"], "1"), 64)
		if err != nil {
			quality = 1
		}
		for _, offer := range offers {
			if offer == mediaType && quality > bestQuality {
				best, bestQuality = offer, quality
			}
		}
	}
	return best
}
