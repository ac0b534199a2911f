package engine

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"weak"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

const (
	cachedRenderings = 256
	// maxCachedRenderingBytes is the size of the largest response that is kept for subscribers who ask a moment
	// later.
	maxCachedRenderingBytes = 16 << 10
)

// renderings lets subscribers with the same scope, query and variables share one response for a live event. They
// hold the same *Event. A subscriber who is replaying has read its own copy, and shares nothing.
type renderings struct {
	recent *lru.Cache[renderingKey, *rendering]
}

type renderingKey struct {
	event   weak.Pointer[models.Event]
	request cacheKey
}

// cacheKey holds everything that shapes a subscription's responses.
type cacheKey struct {
	scope access.Scope
	// digest covers the query and its variables.
	digest [sha256.Size]byte
}

func cacheKeyOf(scope access.Scope, operation *graphql.OperationContext) cacheKey {
	variables := maps.Clone(operation.Variables)
	for _, definition := range operation.Operation.VariableDefinitions {
		// A cursor only says where to start.
		if definition.Type.Name() == "Cursor" {
			delete(variables, definition.Variable)
		}
	}
	digest := sha256.New()
	// The variables were decoded from JSON, so they always encode.
	_ = json.NewEncoder(digest).Encode([]any{operation.RawQuery, operation.Operation.Name, variables})
	return cacheKey{scope, [sha256.Size]byte(digest.Sum(nil))}
}

type rendering struct {
	done chan struct{}
	// response stays nil if the rendering failed. Each subscriber then renders the event itself.
	response *graphql.Response
}

func newRenderings() (renderings, error) {
	recent, err := lru.New[renderingKey, *rendering](cachedRenderings)
	return renderings{recent}, err
}

func (r renderings) share(ctx context.Context, event *models.Event, request cacheKey, render func() (*graphql.Response, error)) (*graphql.Response, error) {
	key := renderingKey{weak.Make(event), request}
	first, started := r.recent.Peek(key)
	if !started {
		ours := &rendering{done: make(chan struct{})}
		if first, started, _ = r.recent.PeekOrAdd(key, ours); !started {
			return r.renderFirst(key, ours, render)
		}
	}
	select {
	case <-first.done:
	case <-ctx.Done():
	}
	if ctx.Err() == nil && first.response != nil {
		return first.response, nil
	}
	return render()
}

func (r renderings) renderFirst(key renderingKey, ours *rendering, render func() (*graphql.Response, error)) (*graphql.Response, error) {
	defer close(ours.done)
	response, err := render()
	if response != nil && len(response.Errors) == 0 {
		ours.response = response
	}
	if ours.response == nil || cap(response.Data) > maxCachedRenderingBytes {
		r.recent.Remove(key)
	}
	return response, err
}
