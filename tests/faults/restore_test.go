package faults_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// runDocumented runs the first shell block under that heading of the deployment guide.
func runDocumented(t *testing.T, shell *process.Shell, heading string) {
	t.Helper()
	guide, err := os.ReadFile("../../docs/guides/backup.md")
	require.NoError(t, err)
	_, section, found := strings.Cut(string(guide), "### "+heading+"\n")
	require.True(t, found, "the guide has no heading %q", heading)
	_, block, _ := strings.Cut(section, "```sh\n")
	script, _, _ := strings.Cut(block, "```")
	shell.Exec("sh", "-ec", script).Output()
}

// installation is a running server, and a shell that is set up as the guide says.
type installation struct {
	shell *process.Shell
	*process.Server
}

const secretVariable = "THOUGHTLINE_JWT_SECRET=" + apitest.Secret

func onEmbedded(t *testing.T) installation {
	shell := process.NewShell(t, process.AnyPort, secretVariable)
	return installation{shell, shell.Start().AwaitServer()}
}

// onExternal uses a role that owns its database and has no other rights.
func onExternal(t *testing.T) installation {
	admin := startPostgres(t).URL()
	pgtest.Exec(t, admin, `CREATE ROLE app LOGIN`)
	pgtest.Exec(t, admin, `CREATE DATABASE app OWNER app`)
	url := strings.Replace(admin, "postgres@/thoughtline", "app@/app", 1)
	shell := process.NewShell(t, process.AnyPort, secretVariable, "DATABASE_URL="+url)
	return installation{shell, shell.Start().AwaitServer()}
}

func (i installation) backUp(t *testing.T) {
	t.Helper()
	runDocumented(t, i.shell, "Back up")
}

func (i installation) restore(t *testing.T) {
	t.Helper()
	runDocumented(t, i.shell, "Restore")
}

func storedThoughts(c *apitest.Client, session string) []string {
	return apitest.Strings(c.Must(`query($id: ID!) { session(id: $id) { thoughts { content } } }`, V{"id": session}).Get("thoughts.#.content"))
}

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	for name, install := range map[string]func(*testing.T) installation{"embedded": onEmbedded, "external": onExternal} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := install(t)
			ada := site.User("ada")
			session := ada.NewSession()
			early := ada.Cursor()
			kept := think(ada, session, "kept \x00 ü", 3)
			site.backUp(t)

			staying := ada.Subscribe(watchThoughts, nil)
			expectThoughts(t, staying, think(ada, session, "lost", 3)...)
			late := ada.Cursor()
			site.restore(t)
			require.Equal(t, kept, storedThoughts(ada, session))
			ada.Subscribe(watchThoughts, V{"after": late}).Fails("CURSOR_EXPIRED")

			kept = append(kept, think(ada, session, "new", 10)...)
			require.Greater(t, ada.Cursor(), late)
			staying.Fails("CURSOR_EXPIRED")
			ada.Subscribe(watchThoughts, V{"after": late}).Fails("CURSOR_EXPIRED")
			expectThoughts(t, ada.Subscribe(watchThoughts, V{"after": early}), kept...)

			// The same backup on a new installation, as after the loss of a machine.
			fresh := install(t)
			require.NoError(t, os.Rename(site.shell.Home+"/thoughtline.dump", fresh.shell.Home+"/thoughtline.dump"))
			fresh.restore(t)
			fresh.Stop()
			ada = fresh.shell.Start().AwaitServer().User("ada")
			kept = append(kept[:3], think(ada, session, "elsewhere", 10)...)
			ada.Subscribe(watchThoughts, V{"after": late}).Fails("CURSOR_EXPIRED")
			expectThoughts(t, ada.Subscribe(watchThoughts, V{"after": early}), kept...)
		})
	}
}

func TestARestoreGetsThroughWhileTheServerIsBusy(t *testing.T) {
	t.Parallel()
	site := onExternal(t)
	ada := site.User("ada")
	quiet, busy, conversation := ada.NewSession(), ada.NewSession(), ada.NewConversation()
	kept := think(ada, quiet, "kept", 3)
	site.backUp(t)
	think(ada, quiet, "lost", 3)

	ctx, stop := context.WithCancel(t.Context())
	var callers sync.WaitGroup
	defer callers.Wait()
	defer stop()
	for query, variables := range map[string]V{
		apitest.AddThought:    input(V{"sessionId": busy, "content": "meanwhile"}),
		apitest.AppendMessage: input(V{"conversationId": conversation, "role": "USER", "message": V{"content": "meanwhile"}}),
		apitest.CreateSession: input(V{"jobId": "meanwhile"}),
		`{ cursor sessions(first: 2) { nodes { thought(number: 1) { id } } } }`: nil,
	} {
		callers.Go(func() {
			for ctx.Err() == nil {
				if response, err := ada.Try(ctx, query, variables); err == nil {
					assert.Contains(t, []string{"", "UNAVAILABLE"}, response.Code(), response.Raw)
				}
			}
		})
	}
	apitest.Eventually(t, "the server is busy", func() bool { return len(storedThoughts(ada, busy)) > 3 })
	site.restore(t)
	require.Equal(t, kept, storedThoughts(ada, quiet))
}

func TestAReplicaThatSleptThroughARestoreSkipsNothing(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	site := installation{process.NewShell(t, "DATABASE_URL="+url), process.StartReplica(t, url).AwaitServer()}
	sleeper := process.StartReplica(t, url).AwaitServer()
	ada := site.User("ada")
	session := ada.NewSession()
	site.backUp(t)
	watcher := sleeper.User("ada").Subscribe(watchThoughts, nil)
	expectThoughts(t, watcher, think(ada, session, "lost", 3)...)

	sleeper.Signal(syscall.SIGSTOP)
	defer sleeper.Signal(syscall.SIGCONT)
	site.restore(t)
	think(ada, session, "new", 10)
	ada.Cursor()
	sleeper.Signal(syscall.SIGCONT)
	watcher.Fails("CURSOR_EXPIRED")
}

func TestAUserWhomTheBackupLacksStartsAfresh(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	site := installation{process.NewShell(t, "DATABASE_URL="+url), process.StartReplica(t, url).AwaitServer()}
	site.backUp(t)
	bob := site.User("bob")
	viewer := func() string { return bob.Must(`{ viewer { id } }`, nil).Get("id").String() }
	before := viewer()
	watcher := bob.Subscribe(watchThoughts, nil)

	// No event is lost, so the log alone does not show the restore.
	site.restore(t)
	watcher.Fails("CURSOR_EXPIRED")
	require.NotEqual(t, before, viewer())
	bob.NewSession()

	require.NoError(t, watcher.Start("2", watchThoughts, nil))
	_, err := watcher.Read()
	require.True(t, websocket.IsCloseError(err, websocket.CloseTryAgainLater), "got %v", err)
}

// The moment is too short to hit at will, so a trigger fails as Postgres does in it.
func TestACallWhoseFunctionIsReplacedUnderItMayBeRetried(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	ada := s.User("ada")
	write := input(V{"sessionId": ada.NewSession(), "content": "meanwhile"})
	for message, code := range map[string]string{
		"cache lookup failed for function 16400": "UNAVAILABLE",
		"could not open relation with OID 16400": "UNAVAILABLE",
		"invalid memory alloc request size 0":    "INTERNAL",
	} {
		pgtest.Exec(t, s.Config.DatabaseURL, `
			CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$
				BEGIN RAISE internal_error USING MESSAGE = '`+message+`'; END $$;
			CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON thoughts EXECUTE FUNCTION fail()`)
		require.Equal(t, code, ada.Do(apitest.AddThought, write).Code(), message)
	}
}
