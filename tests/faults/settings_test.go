package faults_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestFsyncOffIsAWarningExceptOnNeon(t *testing.T) {
	t.Parallel()
	url := startPostgres(t).URL()
	pgtest.Exec(t, url, "ALTER SYSTEM SET fsync = off")
	pgtest.Exec(t, url, "SELECT pg_reload_conf()")
	apitest.Eventually(t, "fsync is off", func() bool { return pgtest.Value[string](t, url, "SHOW fsync") == "off" })
	require.Contains(t, apitest.Start(t, on(url)).Log.String(), "can lose acknowledged writes")

	// Neon's extension defines this setting.
	pgtest.Exec(t, url, "ALTER ROLE CURRENT_USER SET neon.tenant_id = 'a-tenant'")
	require.NotContains(t, apitest.Start(t, on(url)).Log.String(), "can lose acknowledged writes")
}
