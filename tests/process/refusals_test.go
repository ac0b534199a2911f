package process_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

const password = "hunter2"

// expectRefusal checks that the process fails with one line that names the cause and omits the
// password.
func expectRefusal(t *testing.T, p *process.Process, cause string) {
	t.Helper()
	require.Positive(t, p.Wait())
	require.Empty(t, p.Stdout.String())
	require.Regexp(t, `^thoughtline: [^\n]+\n$`, p.Stderr.String())
	require.Contains(t, p.Stderr.String(), cause)
	require.NotContains(t, p.Stderr.String(), password)
}

// closedAddress returns an address on which nothing listens and which no other test can take. It is
// the local end of an open connection.
func closedAddress(t *testing.T, listening net.Addr) string {
	t.Helper()
	conn, err := net.Dial("tcp", listening.String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn.LocalAddr().String()
}

func TestStartUpFailsWithOneLine(t *testing.T) {
	t.Parallel()
	web := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(web.Close)
	taken, closed := web.Listener.Addr().String(), closedAddress(t, web.Listener.Addr())
	unreachable := "postgres://ada:" + password + "@" + closed + "/db"
	database := func(url string) []string { return []string{"--database-url", url} }

	newer := pgtest.NewDatabase(t)
	process.NewShell(t).Start("migrate", "--database-url", newer).Output()
	pgtest.Exec(t, newer, `INSERT INTO schema_migrations (version, name) VALUES (9999, 'from the future')`)

	for name, c := range map[string]struct {
		args  []string
		cause string
	}{
		"a taken port":              {[]string{"--addr", taken}, "already in use"},
		"an address without a port": {[]string{"--addr", "127.0.0.1"}, "HOST:PORT"},
		"an unreachable database":   {database(unreachable), "cannot reach the database"},
		"an unreachable listener":   {append(database(pgtest.NewDatabase(t)), "--listen-database-url", unreachable), "cannot listen to the database"},
		"two unreachable hosts":     {database(strings.Replace(unreachable, closed, closed+",localhost"+closed[strings.LastIndex(closed, ":"):], 1)), closed + " or localhost:"},
		"a bad read URL":            {append(database(unreachable), "--read-database-url", "postgres://ada:"+password+"@127.0.0.1:port/db"), "read database URL is not valid"},
		"a standby of no database":  {[]string{"--read-database-url", unreachable}, "needs --database-url"},
		"a URL with a bad port":     {database("postgres://ada:" + password + "@127.0.0.1:port/db"), "URL is not valid"},
		"a URL of another scheme":   {database(strings.Replace(unreachable, "postgres", "mysql", 1) + "?tls=true"), "URL is not valid"},
		"a slash in the password":   {database("postgres://" + closed + "/" + password + "@" + closed + "/db"), "URL is not valid"},
		"a newer database":          {database(newer), "newer than this binary"},
		"migrating a newer one":     {append(database(newer), "migrate"), "newer than this binary"},
		"an unreachable JWKS":       {[]string{"--jwks-url", "http://" + closed + "/keys"}, "--jwks-url"},
		"a missing JWKS":            {append(database(pgtest.NewDatabase(t)), "--jwks-url", web.URL), "--jwks-url"},
		"a bad number":              {[]string{"--max-thoughts", "0"}, "--max-thoughts"},
		"a bad duration":            {[]string{"--event-retention", "soon"}, "--event-retention"},
		"a bad size":                {[]string{"--storage-quota", "lots"}, "--storage-quota"},
		"an unknown flag":           {[]string{"--colour"}, "--colour"},
		"a token for nobody":        {[]string{"token"}, "--user"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectRefusal(t, process.NewShell(t, process.AnyPort).Start(c.args...), c.cause)
		})
	}
	t.Run("a bad variable", func(t *testing.T) {
		t.Parallel()
		expectRefusal(t, process.NewShell(t, process.AnyPort, "THOUGHTLINE_MAX_THOUGHTS=many").Start(), "THOUGHTLINE_MAX_THOUGHTS")
	})
}
