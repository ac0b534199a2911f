// Package webhooks_test checks deliveries at a receiver on loopback.
package webhooks_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

const secret = "whsec_YS1rZXktZm9yLXRlc3RzLW9mLTMyLWJ5dGVzLWxvbmc="

// receiver holds each request until the test answers it.
type receiver struct {
	URL      string
	t        *testing.T
	verifier *standardwebhooks.Webhook
	arrivals chan *arrival
}

type arrival struct {
	gjson.Result
	request *http.Request
	answers chan http.HandlerFunc
}

func newReceiver(t *testing.T) *receiver {
	verifier, err := standardwebhooks.NewWebhook(secret)
	require.NoError(t, err)
	r := &receiver{t: t, verifier: verifier, arrivals: make(chan *arrival, 1_000)}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		a := &arrival{gjson.ParseBytes(body), request, make(chan http.HandlerFunc, 1)}
		r.arrivals <- a
		select {
		case answer := <-a.answers:
			answer(w, request)
		case <-request.Context().Done():
		}
	}))
	t.Cleanup(site.Close)
	r.URL = site.URL + "/hook?key=private-key"
	return r
}

// configure points a server here. No attempt times out within a test, and so no lease runs out.
func (r *receiver) configure(config *server.Config) {
	config.Webhook.URL, config.Webhook.Secret, config.Webhook.Timeout = r.URL, secret, time.Hour
}

// next waits for a request, which must be signed.
func (r *receiver) next() *arrival {
	r.t.Helper()
	select {
	case a := <-r.arrivals:
		require.NoError(r.t, r.verifier.Verify([]byte(a.Raw), a.request.Header))
		require.Equal(r.t, "POST /hook application/json", a.request.Method+" "+a.request.URL.Path+" "+a.request.Header.Get("Content-Type"))
		return a
	case <-time.After(apitest.Patience):
		require.FailNow(r.t, "no delivery came")
		return nil
	}
}

// done waits for the queue to empty, with no further request.
func (r *receiver) done(databaseURL string) {
	r.t.Helper()
	apitest.Eventually(r.t, "the queue is empty", func() bool { return queued(r.t, databaseURL) == 0 })
	require.Empty(r.t, r.arrivals)
}

func queued(t *testing.T, databaseURL string) int {
	t.Helper()
	return pgtest.Value[int](t, databaseURL, "SELECT count(*) FROM webhook_deliveries")
}

// answer takes headers as names and values in turn.
func (a *arrival) answer(status int, headers ...string) *arrival {
	a.answers <- func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, a.Raw)
	}
	return a
}

func (a *arrival) accept() *arrival { return a.answer(http.StatusOK) }

func (a *arrival) id() string { return a.request.Header.Get("webhook-id") }

func (a *arrival) session() string { return a.Get("data.sessionId").String() }

// setup gives a parallel test a server, a user of it, and its receiver.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client, *receiver) {
	t.Helper()
	t.Parallel()
	hook := newReceiver(t)
	s := apitest.Start(t, append([]func(*server.Config){hook.configure}, options...)...)
	return s, s.User("ada"), hook
}

// finish completes a new session, and returns its id.
func finish(c *apitest.Client) string {
	c.T.Helper()
	id := c.NewSession()
	c.Must(apitest.CompleteSession, V{"id": id, "answer": "private words"})
	return id
}
