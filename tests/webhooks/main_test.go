// Package webhooks_test checks webhook deliveries from outside, with a receiver on loopback.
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
	URL        string
	t          *testing.T
	verifier   *standardwebhooks.Webhook
	deliveries chan *delivery
}

// delivery is one request to the receiver, with its JSON body.
type delivery struct {
	gjson.Result
	request   *http.Request
	responses chan http.HandlerFunc
}

func newReceiver(t *testing.T) *receiver {
	verifier, err := standardwebhooks.NewWebhook(secret)
	require.NoError(t, err)
	r := &receiver{t: t, verifier: verifier, deliveries: make(chan *delivery, 1_000)}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		a := &delivery{gjson.ParseBytes(body), request, make(chan http.HandlerFunc, 1)}
		r.deliveries <- a
		select {
		case answer := <-a.responses:
			answer(w, request)
		case <-request.Context().Done():
		}
	}))
	t.Cleanup(site.Close)
	r.URL = site.URL + "/hook?key=private-key"
	return r
}

// configure makes a server deliver to this receiver. Its timeout is so long that no attempt times
// out within a test, and so no lease expires.
func (r *receiver) configure(config *server.Config) {
	config.Webhook.URL, config.Webhook.Secret, config.Webhook.Timeout = r.URL, secret, time.Hour
}

// next waits for a request, which must be signed.
func (r *receiver) next() *delivery {
	r.t.Helper()
	select {
	case a := <-r.deliveries:
		require.NoError(r.t, r.verifier.Verify([]byte(a.Raw), a.request.Header))
		require.Equal(r.t, "POST /hook application/json", a.request.Method+" "+a.request.URL.Path+" "+a.request.Header.Get("Content-Type"))
		return a
	case <-time.After(apitest.Timeout):
		require.FailNow(r.t, "no delivery came")
		return nil
	}
}

// awaitEmptyQueue waits until the queue is empty, and requires that no further request has arrived.
func (r *receiver) awaitEmptyQueue(databaseURL string) {
	r.t.Helper()
	apitest.Eventually(r.t, "the queue is empty", func() bool { return queueLength(r.t, databaseURL) == 0 })
	require.Empty(r.t, r.deliveries)
}

func queueLength(t *testing.T, databaseURL string) int {
	t.Helper()
	return pgtest.Value[int](t, databaseURL, "SELECT count(*) FROM webhook_deliveries")
}

// respond answers the request with that status. The headers are pairs of a name and a value.
func (a *delivery) respond(status int, headers ...string) *delivery {
	a.responses <- func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, a.Raw)
	}
	return a
}

func (a *delivery) accept() *delivery { return a.respond(http.StatusOK) }

func (a *delivery) id() string { return a.request.Header.Get("webhook-id") }

func (a *delivery) session() string { return a.Get("data.sessionId").String() }

// setup marks the test as parallel, and starts a server that delivers to a new receiver. It also
// returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client, *receiver) {
	t.Helper()
	t.Parallel()
	hook := newReceiver(t)
	s := apitest.Start(t, append([]func(*server.Config){hook.configure}, options...)...)
	return s, s.User("ada"), hook
}

// completeNewSession completes a new session, and returns its id.
func completeNewSession(c *apitest.Client) string {
	c.T.Helper()
	id := c.NewSession()
	c.Must(apitest.CompleteSession, V{"id": id, "answer": "private words"})
	return id
}
