// Package faults_test checks that the server keeps its documented guarantees while replicas,
// Postgres and the network fail. The soak test in soak_test.go combines the faults at random.
package faults_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

var input = apitest.Input

// watchThoughts has nested fields, so that each event needs the database again when it is sent.
const watchThoughts = `subscription($after: Cursor) {
	thoughtAdded(after: $after) { cursor thought { content session { thought(number: 1) { id } } } }
}`

// on returns the option that runs a server on that database.
func on(databaseURL string) func(*server.Config) {
	return func(config *server.Config) { config.DatabaseURL = databaseURL }
}

// think adds that many thoughts, and returns their contents.
func think(c *apitest.Client, session, prefix string, count int) []string {
	c.T.Helper()
	contents := make([]string, count)
	for i := range contents {
		contents[i] = fmt.Sprint(prefix, " ", i)
		c.AddThought(session, contents[i])
	}
	return contents
}

func expectThoughts(t *testing.T, watcher *apitest.Subscription, contents ...string) {
	t.Helper()
	require.Equal(t, contents, watcher.Take(len(contents), "thought.content"))
}

func awaitReady(t *testing.T, site *apitest.Site) {
	t.Helper()
	apitest.Eventually(t, "the server is ready", func() bool {
		status, _ := site.Get("/readyz")
		return status == http.StatusOK
	})
}

// retry sends an operation as a client should, repeating it for as long as it fails with
// UNAVAILABLE.
func retry(t *testing.T, c *apitest.Client, query string, variables V) {
	t.Helper()
	var response apitest.Response
	apitest.Eventually(t, "the call gets through", func() bool {
		response = c.Do(query, variables)
		return response.Code() != "UNAVAILABLE"
	})
	require.Empty(t, response.Get("errors").Raw)
}
