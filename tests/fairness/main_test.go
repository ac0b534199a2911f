// Package fairness_test checks that no user can hold all of anything. Each test holds one resource as the user ada,
// and sees a call of the user bob complete. The benchmark named fairness measures the times and the memory.
package fairness_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

const (
	// smallBudget leaves 2 MiB for counted memory, and 8 slots for replies.
	smallBudget = 4 << 20
	rename      = `mutation($id: ID!) { updateConversation(id: $id, input: {title: "Renamed"}) { title } }`
)

type fixture struct {
	*apitest.Server
	t        *testing.T
	ada, bob *apitest.Client
}

// setup marks the test as parallel, and starts a server for it.
func setup(t *testing.T, options ...func(*server.Config)) fixture {
	t.Helper()
	t.Parallel()
	return fixtureOf(t, apitest.Start(t, options...))
}

func fixtureOf(t *testing.T, s *apitest.Server) fixture {
	return fixture{s, t, s.User("ada"), s.User("bob")}
}

func withSmallBudget(config *server.Config) { config.MemoryLimit = smallBudget }

func (f fixture) metric(name, resource string, labels ...string) int {
	return int(f.Metric("thoughtline_resource_"+name, append(labels, fmt.Sprintf("resource=%q", resource))...))
}

// await waits until one of a resource's metrics has that value.
func (f fixture) await(name, resource string, want int, labels ...string) {
	f.t.Helper()
	apitest.Eventually(f.t, fmt.Sprintf("%s of %s is %d", name, resource, want), func() bool { return f.metric(name, resource, labels...) == want })
}

// awaitShareTaken waits until ada holds her share of the resource, and the rest of her calls wait for that reason.
func (f fixture) awaitShareTaken(resource string, calls int) {
	f.t.Helper()
	share := (7*f.metric("capacity", resource) + 1) / 8
	f.await("used", resource, share)
	f.await("waiting", resource, calls-share, `reason="user_share"`)
}

// lock runs the statement in a transaction that lasts until unlock is called.
func (f fixture) lock(statement string, args ...any) (unlock func()) {
	f.t.Helper()
	tx, err := pgtest.Connect(f.t, f.Config.DatabaseURL).Begin(f.t.Context())
	require.NoError(f.t, err)
	_, err = tx.Exec(f.t.Context(), statement, args...)
	require.NoError(f.t, err)
	return func() { require.NoError(f.t, tx.Rollback(f.t.Context())) }
}

// start makes the calls at once. The function that it returns waits for them, and requires that they have succeeded.
func (f fixture) start(count int, call func(ctx context.Context, n int) (apitest.Response, error)) (finish func() []apitest.Response) {
	responses, errs := make([]apitest.Response, count), make([]error, count)
	var calls sync.WaitGroup
	f.t.Cleanup(calls.Wait)
	for n := range count {
		calls.Go(func() { responses[n], errs[n] = call(f.t.Context(), n) })
	}
	return func() []apitest.Response {
		f.t.Helper()
		calls.Wait()
		for n, response := range responses {
			require.NoError(f.t, errs[n])
			require.Empty(f.t, response.Get("errors").Raw)
		}
		return responses
	}
}

// startAsAda is start for one operation.
func (f fixture) startAsAda(count int, query string, variables V) (finish func() []apitest.Response) {
	return f.start(count, func(ctx context.Context, _ int) (apitest.Response, error) { return f.ada.Try(ctx, query, variables) })
}

// stall sends only the start of a request of ada's. The function that it returns hangs up.
func (f fixture) stall(contentType string, start []byte, length int) (hangUp func()) {
	ctx, cancel := context.WithCancel(f.t.Context())
	rest, end := io.Pipe()
	context.AfterFunc(ctx, func() { _ = end.Close() })
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.URL+"/graphql", io.MultiReader(bytes.NewReader(start), rest))
	require.NoError(f.t, err)
	request.ContentLength = int64(length)
	request.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bearer " + f.ada.Token}}
	f.start(1, func(context.Context, int) (apitest.Response, error) {
		response, err := f.HTTP.Do(request)
		if err == nil {
			err = response.Body.Close()
		}
		return apitest.Response{}, err
	})
	return cancel
}

// holdMemory has ada take more than the whole of smallBudget, with a request that never arrives.
func (f fixture) holdMemory() (release func()) {
	f.t.Helper()
	release = f.stall("application/json", bytes.Repeat([]byte(" "), 8<<10), smallBudget/2)
	apitest.Eventually(f.t, "ada holds the memory", func() bool { return f.metric("used", "memory") > 2*smallBudget })
	return release
}

// importForm returns a request that imports one message.
func importForm(content string) (contentType string, body []byte) {
	var text bytes.Buffer
	form := multipart.NewWriter(&text)
	_ = form.WriteField("operations", `{"query": "mutation($file: Upload!) { importConversations(input: {file: $file}) { created } }", "variables": {"file": null}}`)
	_ = form.WriteField("map", `{"0": ["variables.file"]}`)
	file, _ := form.CreateFormFile("0", "chat.json")
	_ = json.NewEncoder(file).Encode([]V{{"role": "user", "content": content}})
	_ = form.Close()
	return form.FormDataContentType(), text.Bytes()
}

func tryImport(ctx context.Context, c *apitest.Client, content string) (apitest.Response, error) {
	contentType, body := importForm(content)
	return c.Post(ctx, body, http.Header{"Content-Type": {contentType}})
}

func (f fixture) mustImport(c *apitest.Client, content string) {
	f.t.Helper()
	response, err := tryImport(f.t.Context(), c, content)
	require.NoError(f.t, err)
	assert.EqualValues(f.t, 1, response.Get("data.importConversations.created").Int(), "%.500s", response.Raw)
}
