// Package playground_test drives the built-in playground in Chromium.
package playground_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/api/playground"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// THOUGHTLINE_TEST_SCREENSHOTS names a directory in which to leave pictures of the page.
func TestInChromium(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	expired, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": "ada", "exp": time.Now().Add(-time.Hour).Unix()}).
		SignedString([]byte(apitest.Secret))
	require.NoError(t, err)
	nodetest.Start(t, withPlayground(t, s.URL), s.User("ada").Token, "browser.mjs", nodetest.Chromium(t), expired, s.User("zoë").Token).Exits(0)
}

// withPlayground serves the built-in playground in front of the server, which serves GraphiQL instead once the app is built.
func withPlayground(t *testing.T, serverURL string) string {
	server, err := url.Parse(serverURL)
	require.NoError(t, err)
	transport := &http.Transport{}
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.Transport = transport
	mux := http.NewServeMux()
	mux.Handle("/", proxy)
	mux.Handle("/playground", playground.Handler())
	mux.Handle("/playground/", playground.Handler())
	site := httptest.NewServer(mux)
	t.Cleanup(transport.CloseIdleConnections)
	t.Cleanup(site.Close)
	return site.URL
}
