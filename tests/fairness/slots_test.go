package fairness_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func (f fixture) defaultDataSource(c *apitest.Client) string {
	return c.Must(`{ viewer { defaultDataSource { id } } }`, nil).Get("defaultDataSource.id").String()
}

func TestAUserCannotHoldEverySearch(t *testing.T) {
	f := setup(t)
	calls := f.metric("capacity", "searches") + 1
	f.bob.AddThought(f.bob.NewSession(), "A needle")
	source := f.defaultDataSource(f.ada)
	// Only a search within a data source reads this table.
	unlock := f.lock("LOCK TABLE data_sources")
	finish := f.startAsAda(calls, `query($id: ID) { search(query: "needle", dataSourceId: $id) { nodes { snippet { text } } } }`, V{"id": source})
	f.awaitShareTaken("searches", calls)

	assert.Empty(t, f.bob.Must(`{ search(query: "haystack") { nodes { snippet { text } } } }`, nil).Get("nodes").Array())
	unlock()
	finish()
}

func TestAUserCannotHoldEveryImport(t *testing.T) {
	const calls = 5
	f := setup(t)
	unlock := f.lock("SELECT FROM data_sources WHERE id = $1 FOR UPDATE", f.defaultDataSource(f.ada))
	finish := f.start(calls, func(ctx context.Context, n int) (apitest.Response, error) {
		return tryImport(ctx, f.ada, fmt.Sprint(n))
	})
	f.awaitShareTaken("imports", calls)

	f.mustImport(f.bob, "Hello")
	unlock()
	finish()
}

func TestAUserCannotHoldEveryTemporaryFile(t *testing.T) {
	const uploads, share = 16, 14
	f := setup(t)
	contentType, body := importForm(strings.Repeat("word ", 10_000))
	for range uploads {
		f.stall(contentType, body[:len(body)/2], len(body))
	}
	f.await("waiting", "temporary_files", uploads-share, `reason="user_share"`)
	f.mustImport(f.bob, "Hello")
}

func TestAUserCannotHoldEveryWebhookDelivery(t *testing.T) {
	const sessions, share = 40, 28
	var adas, bobs atomic.Int64
	hanging, answer := context.WithCancel(t.Context())
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "From bob") {
			bobs.Add(1)
			return
		}
		adas.Add(1)
		<-hanging.Done()
	}))
	t.Cleanup(receiver.Close)
	f := setup(t, func(config *server.Config) {
		config.Webhook.URL, config.Webhook.Secret, config.Webhook.Timeout = receiver.URL, "whsec_YS1rZXktZm9yLXRlc3RzLW9mLTMyLWJ5dGVzLWxvbmc=", time.Hour
	})
	for range sessions {
		f.ada.NewSession(V{"jobId": "job"})
	}
	f.ada.Must(`mutation { completeJob(jobId: "job", finalAnswer: "From ada") { id } }`, nil)
	apitest.Eventually(t, "ada's deliveries hang", func() bool { return adas.Load() == share })

	f.bob.Must(apitest.CompleteSession, V{"id": f.bob.NewSession(), "answer": "From bob"})
	apitest.Eventually(t, "bob's session is delivered", func() bool { return bobs.Load() == 1 })
	assert.EqualValues(t, share, adas.Load())
	answer()
	apitest.Eventually(t, "all of ada's sessions are delivered", func() bool { return adas.Load() == sessions })
}
