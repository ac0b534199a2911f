package compat

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

var (
	recordAs  = flag.String("record", "", "keep what TestRecordRelease records, as the release of this `name`")
	overwrite = flag.Bool("overwrite", false, "let -record replace a release; only for one that is not published yet")
)

// TestRecordRelease records the current tree and checks the recording. The recording is kept only with -record.
func TestRecordRelease(t *testing.T) {
	r := release(t.TempDir())
	write(t, r.path(schemaFile), read(t, currentSchema))
	write(t, r.path(commandLineFile), strings.Join(commandLine(t), "\n")+"\n")
	write(t, r.path(flagDefaultsFile), strings.Join(flagDefaults(t, help), "\n")+"\n")
	require.NoError(t, currentGoAPI(t).Write(r.path(goAPIDir)))
	recordClientNames(t, r)
	write(t, r.path(routesFile), strings.Join(routes, "\n")+"\n")
	write(t, r.path(checksumsFile), strings.Join(checksums(t, currentMigrations), "\n")+"\n")

	server := apitest.Start(t, withOperator)
	write(t, r.path(answersFile), encode(t, recordAnswers(t, server.Site)))
	recordArchive(t, server.Site, r)
	write(t, r.path(mcpToolsFile), encode(t, listMCPTools(t, server.Site)))
	server.Stop()
	write(t, r.path(dumpFile), dump(t, server.Config.DatabaseURL))

	require.Subset(t, r.lines(t, commandLineFile), []string{"serve", "serve --addr", "serve $DATABASE_URL", "token --user"})
	require.Subset(t, r.lines(t, flagDefaultsFile), []string{"serve --addr=127.0.0.1:8080", "mcp --retry-for=30s", "token --user="})
	checkGoAPI(t, r)
	checkMCPTools(t, r)
	checkRoutes(t, r)
	checkDatabase(t, r)
	checkArchive(t, r)
	if *recordAs != "" {
		keep(t, r, *recordAs)
	}
}

func keep(t *testing.T, r release, name string) {
	require.Regexp(t, `^\w[\w.+-]*$`, name, "-record takes a name such as 1.2.0")
	dir := filepath.Join(releasesDir, name)
	if !*overwrite {
		require.NoDirExists(t, dir, "that release is recorded already; -overwrite replaces it")
	}
	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, os.CopyFS(dir, os.DirFS(string(r))))
}

// unportable matches psql's own commands, the versions of the tools, and a setting that only Postgres 17 and later know.
var unportable = regexp.MustCompile(`(?m)^(\\(un)?restrict \w+|-- Dumped (from|by) .*|SET transaction_timeout = 0;)\n`)

// dump returns the database as plain SQL that any driver can run, with INSERT instead of COPY.
func dump(t *testing.T, database string) string {
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), pgDump(t, database), "--column-inserts", "--rows-per-insert=100",
		"--no-owner", "--no-privileges", "--no-tablespaces", "--encoding=UTF8", "--dbname", database)
	command.Stderr = &stderr
	output, err := command.Output()
	require.NoError(t, err, "%s", &stderr)
	return unportable.ReplaceAllString(string(output), "")
}

// pgDump prefers the pg_dump that was installed with the server, since an older version refuses to dump it.
func pgDump(t *testing.T, database string) string {
	if pgtest.Value[bool](t, database, `SELECT has_table_privilege('pg_config', 'SELECT')`) {
		own := filepath.Join(pgtest.Value[string](t, database, `SELECT setting FROM pg_config WHERE name = 'BINDIR'`), "pg_dump")
		if _, err := exec.LookPath(own); err == nil {
			return own
		}
	}
	path, err := exec.LookPath("pg_dump")
	require.NoError(t, err, "this test needs Postgres's client tools")
	return path
}
