package graph

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"weak"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/models"
)

const (
	keptRenderings = 256
	// keptRenderingBytes is the largest that stays for subscribers who come a moment later.
	keptRenderingBytes = 16 << 10
)

// renderings lets the subscribers that ask the same of a live event share one response.
// They hold the same *Event, which is their own user's; one that replays has read its own.
type renderings struct {
	recent *lru.Cache[renderingKey, *rendering]
}

type renderingKey struct {
	event    weak.Pointer[models.Event]
	question question
}

// A question is a digest of all that shapes a subscription's responses.
type question [sha256.Size]byte

func questionOf(operation *graphql.OperationContext) question {
	variables := maps.Clone(operation.Variables)
	for _, definition := range operation.Operation.VariableDefinitions {
		// A cursor only says where to start.
		if definition.Type.Name() == "Cursor" {
			delete(variables, definition.Variable)
		}
	}
	digest := sha256.New()
	// Variables were read from JSON.
	_ = json.NewEncoder(digest).Encode([]any{operation.RawQuery, operation.Operation.Name, variables})
	return question(digest.Sum(nil))
}

type rendering struct {
	done chan struct{}
	// response stays nil where the rendering failed. Then each subscriber tries for itself.
	response *graphql.Response
}

func newRenderings() (renderings, error) {
	recent, err := lru.New[renderingKey, *rendering](keptRenderings)
	return renderings{recent}, err
}

func (r renderings) share(ctx context.Context, event *models.Event, asked question, render func() (*graphql.Response, error)) (*graphql.Response, error) {
	key := renderingKey{weak.Make(event), asked}
	first, begun := r.recent.Peek(key)
	if !begun {
		ours := &rendering{done: make(chan struct{})}
		if first, begun, _ = r.recent.PeekOrAdd(key, ours); !begun {
			return r.lead(key, ours, render)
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

func (r renderings) lead(key renderingKey, ours *rendering, render func() (*graphql.Response, error)) (*graphql.Response, error) {
	defer close(ours.done)
	response, err := render()
	if response != nil && len(response.Errors) == 0 {
		// gqlgen writes a subscription's next response over this one.
		ours.response = &graphql.Response{Data: bytes.Clone(response.Data)}
	}
	if ours.response == nil || len(response.Data) > keptRenderingBytes {
		r.recent.Remove(key)
	}
	return response, err
}
