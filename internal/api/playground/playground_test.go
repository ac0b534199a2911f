package playground_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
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

func TestRoutes(t *testing.T) {
	t.Parallel()
	for path, status := range map[string]int{
		"/playground": http.StatusOK, "/playground/main.js": http.StatusOK, "/playground/": http.StatusFound,
		"/playground/missing.js": http.StatusNotFound, "/playground/../playground.go": http.StatusNotFound,
	} {
		response := httptest.NewRecorder()
		playground.Handler().ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		require.Equal(t, status, response.Code, path)
		if status == http.StatusOK {
			policy := response.Header().Get("Content-Security-Policy")
			require.Contains(t, policy, "default-src 'none'")
			require.NotRegexp(t, `unsafe|\*|http`, policy)
		}
	}
}

// THOUGHTLINE_TEST_SCREENSHOTS names a directory in which to leave pictures of the page.
func TestInChromium(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	expired, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": "ada", "exp": time.Now().Add(-time.Hour).Unix()}).
		SignedString([]byte(apitest.Secret))
	require.NoError(t, err)
	nodetest.Start(t, withPlayground(t, s.URL), s.User("ada").Token, "testdata/browser.mjs", findChromium(t), expired, s.User("zoë").Token).Exits(0)
}

// withPlayground puts this playground before the server, whose own is GraphiQL where the app is built.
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

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("the playground's test needs chromium or google-chrome on PATH")
	return ""
}
