package playground_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/api/playground"
)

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
