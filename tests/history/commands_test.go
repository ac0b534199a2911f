package history_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/cli"
	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

type commandResult struct {
	status         int
	stdout, stderr string
}

func run(t *testing.T, args ...string) commandResult {
	var stdout, stderr strings.Builder
	status := cli.Run(t.Context(), args, &stdout, &stderr)
	return commandResult{status, stdout.String(), stderr.String()}
}

func (u user) run(t *testing.T, args ...string) commandResult {
	return run(t, append(args, "--url", u.URL, "--token", u.Token)...)
}

func writeTempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o400))
	return path
}

func TestTheImportCommandReportsEachFile(t *testing.T) {
	s, ada := setup(t)
	good := writeTempFile(t, "good.json", gardenV1)
	mixed, empty := writeTempFile(t, "mixed.json", jsonText([]V{v2File("fine", "a"), {"schema": 3, "title": "\x1b[2Jnewer"}})), writeTempFile(t, "empty.json", "")

	dry := ada.run(t, "import", "--dry-run", good)
	assert.Zero(t, dry.status, dry.stderr)
	assert.Contains(t, dry.stdout, "1 created, 0 updated, 0 unchanged, 0 failed (dry run")
	assert.Contains(t, dry.stdout, `warning  "Garden": item 4`)
	assert.Empty(t, dry.stderr)
	assert.Empty(t, ada.titles())

	all := ada.run(t, "import", empty, mixed, filepath.Dir(good), good+".absent", good)
	assert.Equal(t, 1, all.status)
	assert.Contains(t, all.stdout, "mixed.json: 1 created, 0 updated, 0 unchanged, 1 failed")
	assert.NotContains(t, all.stdout, "\x1b")
	for _, message := range []string{"empty.json", "is a directory", "no such file", "3 of 5 files could not be imported"} {
		assert.Contains(t, all.stderr, message)
	}
	assert.ElementsMatch(t, []string{"fine", "Garden"}, ada.titles())
	assert.Equal(t, 1, ada.run(t, "import", mixed).status)

	source, err := os.ReadFile(good)
	require.NoError(t, err)
	assert.Equal(t, gardenV1, string(source))

	reader := user{s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true}))}
	assert.Contains(t, reader.run(t, "import", good, good).stderr, "read-only")
	assert.Zero(t, reader.run(t, "export").status)
}

func TestTheCommandsSignInByThemselvesOnThisMachine(t *testing.T) {
	dir := t.TempDir()
	s, _ := setup(t, func(c *server.Config) { c.JWTSecret, c.DataDir = "", dir })
	local := []string{"--url", s.URL + "/graphql", "--data-dir", dir, "--jwt-secret=", "--token="}
	imported := run(t, append([]string{"import", writeTempFile(t, "c.json", gardenV1)}, local...)...)
	assert.Zero(t, imported.status, imported.stderr)
	assert.True(t, strings.HasPrefix(run(t, append([]string{"export"}, local...)...).stdout, "PK"))
}

func TestAnAccountIsRestoredFromItsArchive(t *testing.T) {
	s, ada := setup(t)
	const createSource = `mutation($input: CreateDataSourceInput!) { createDataSource(input: $input) { id } }`
	source := ada.Must(createSource, input(V{"name": "Warehouse", "metadata": V{"engine": "pg"}})).Get("id").String()
	ada.Must(createSource, input(V{"name": "Unused"}))
	ada.Must(`mutation($id: ID!) { updateDataSource(id: $id, input: {name: "Home"}) { id } }`, V{"id": ada.Must(`{ dataSources { id } }`, nil).Get("0.id").String()})
	ada.AppendMessage(ada.NewConversation(V{"dataSourceId": source}), "USER", "How many crates?")
	ada.importNew(richV2)
	done := ada.NewSession(V{"name": "Count", "jobId": "nightly"})
	ada.AddThought(done, "Forty.")
	ada.Must(apitest.CompleteSession, V{"id": done, "answer": "40"})
	ada.AddThought(ada.NewSession(), "Still going.")
	user{s.User("eve")}.NewConversation(V{"title": "Not Ada's"})

	path := filepath.Join(t.TempDir(), "account.zip")
	require.Contains(t, ada.run(t, "export", "-o", path).stdout, "Wrote")
	assert.Contains(t, ada.run(t, "export", "-o", path).stderr, "exists")

	bob := user{s.User("bob")}
	assert.Contains(t, bob.run(t, "import", path).stdout, "2 created, 0 updated, 0 unchanged, 0 failed; 2 data sources created; 2 thinking sessions created")
	const account = `{ dataSources { name metadata conversations { nodes { export } } } sessions { nodes { ` + sessionFields + ` } } }`
	assert.Equal(t, ada.Data(account, nil).Raw, bob.Data(account, nil).Raw)
	for _, again := range []user{ada, bob} {
		assert.Contains(t, again.run(t, "import", path).stdout, "0 created, 0 updated, 2 unchanged, 0 failed; 0 thinking sessions created, 2 unchanged")
	}
	active := bob.Must(`{ sessions(status: ACTIVE) { nodes { id } } }`, nil).Get("nodes.0.id").String()
	assert.EqualValues(t, 2, bob.Must(apitest.AddThought, input(V{"sessionId": active, "content": "On."})).Get("thoughtNumber").Int())

	refused := filepath.Join(t.TempDir(), "refused.zip")
	assert.Equal(t, 1, user{s.WithToken("wrong")}.run(t, "export", "-o", refused).status)
	assert.NoFileExists(t, refused)
}

func TestConvertPrintsV2(t *testing.T) {
	t.Parallel()
	once := run(t, "convert", writeTempFile(t, "old.json", gardenV1))
	require.Zero(t, once.status, once.stderr)
	assert.Equal(t, []string{"q", "a", "s", "q#4", "#5"}, strs(gjson.Get(once.stdout, "worldLine")))
	assert.Equal(t, once.stdout, run(t, "convert", writeTempFile(t, "old.json", gardenV1)).stdout)
	assert.Equal(t, commandResult{stdout: once.stdout}, run(t, "convert", writeTempFile(t, "new.json", once.stdout)))

	several := run(t, "convert", writeTempFile(t, "list.json", jsonText([]V{v2File("one", "a"), {"schema": 3}, v2File("two", "a")})))
	assert.Equal(t, 1, several.status)
	assert.Contains(t, several.stderr, "schema 3")
	assert.True(t, gjson.Valid(several.stdout))
	assert.Equal(t, []string{"one", "two"}, strs(gjson.Get(several.stdout, "#.id")))
	assert.Equal(t, 1, run(t, "convert", writeTempFile(t, "none.json", "[]")).status)
}
