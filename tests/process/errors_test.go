package process_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestAMissingTemporaryDirectoryIsNotBlamedOnTheDatabase(t *testing.T) {
	t.Parallel()
	missing := t.TempDir() + "/removed"
	s := process.NewShell(t, process.AnyPort, "TMPDIR="+missing, "THOUGHTLINE_JWT_SECRET="+apitest.Secret, "DATABASE_URL="+pgtest.NewMigratedDatabase(t)).
		Start().AwaitServer()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/export", nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+s.User("ada").Token)
	response, err := s.HTTP.Do(request)
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)

	assert.Equal(t, http.StatusInternalServerError, response.StatusCode)
	assert.NotContains(t, string(body), "database")
	s.Stop()
	assert.Equal(t, 1, strings.Count(s.Stderr.String(), "export an account: create a temporary file: open "+missing), s.Stderr.String())
}
