package compat

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// answers is what a release answered over the data in its dump. It holds the
// operations too, so they run as a client of that release wrote them.
type answers struct {
	Reads []exchange `json:"reads"`
	// Retries repeat requests that the dump has already carried out.
	Retries []exchange `json:"retries"`
	Replays []replay   `json:"replays"`
}

type request struct {
	User      string    `json:"user"`
	Query     string    `json:"query"`
	Variables apitest.V `json:"variables,omitempty"`
}

// exchange keeps an error's code and not its message, whose wording may change.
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
	response := site.User(r.User).In(t).Do(r.Query, r.Variables)
	answered := exchange{request: r, Code: response.Code()}
	if data := response.Get("data"); data.Exists() {
		answered.Data = decode[any](t, data.Raw)
	}
	return answered
}

// decode keeps every digit of a number.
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
