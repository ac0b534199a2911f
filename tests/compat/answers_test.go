package compat

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// answers holds a release's responses for the data in its dump. It also holds the
// operations, so that they are sent exactly as a client of that release wrote them.
type answers struct {
	Reads []exchange `json:"reads"`
	// Retries repeats requests whose results are already in the dump.
	Retries []exchange `json:"retries"`
	Replays []replay   `json:"replays"`
	// Keys gives the subject that each stored API key signs in as, or "" if it is refused. The keys open only this dump.
	Keys map[string]string `json:"keys,omitempty"`
	// Files gives the content of each of the owner's files by its id.
	Files map[string]string `json:"files,omitempty"`
}

type request struct {
	User      string    `json:"user"`
	Query     string    `json:"query"`
	Variables apitest.V `json:"variables,omitempty"`
}

// exchange is a request and its response. It keeps an error's code but not its message, which may be reworded.
type exchange struct {
	request
	Code string `json:"code,omitempty"`
	Data any    `json:"data"`
}

// replay is a subscription from a stored cursor, and every event up to the end of the dump.
type replay struct {
	request
	Events []any `json:"events"`
}

func (r request) send(t *testing.T, site *apitest.Site) exchange {
	t.Helper()
	response := site.User(r.User).WithT(t).Do(r.Query, r.Variables)
	answered := exchange{request: r, Code: response.Code()}
	if data := response.Get("data"); data.Exists() {
		answered.Data = decode[any](t, data.Raw)
	}
	return answered
}

// decode parses JSON without rounding large numbers.
func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewBufferString(text))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&value))
	return value
}

func encode(t *testing.T, value any) string {
	t.Helper()
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	require.NoError(t, encoder.Encode(value))
	return text.String()
}
