package faults_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestAnOpenTransactionDoesNotHoldUpDelivery(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	ada, url := s.User("ada"), s.Config.DatabaseURL
	locked, free := ada.NewSession(), ada.NewSession()
	watcher := ada.Subscribe(`subscription { events { kind ... on ThoughtAdded { thought { content session { id } } } } }`, nil)

	open := pgtest.Connect(t, url)
	_, err := open.Exec(t.Context(), `BEGIN`)
	require.NoError(t, err)
	_, err = open.Exec(t.Context(), `
		WITH session AS (SELECT * FROM thinking_sessions WHERE id = $1 FOR UPDATE)
		INSERT INTO event_outbox (kind, user_id, object_id, session_id) SELECT 'SESSION_CLOSED', client_user_id, id, id FROM session`, locked)
	require.NoError(t, err)

	waited := make(chan apitest.Response, 1)
	go func() {
		response, _ := ada.Try(t.Context(), apitest.AddThought, input(V{"sessionId": locked, "content": "waited"}))
		waited <- response
	}()
	apitest.Eventually(t, "a write waits for the session's lock", func() bool {
		return pgtest.Value[bool](t, url, `SELECT count(*) > 0 FROM pg_stat_activity WHERE $1 = ANY (pg_blocking_pids(pid))`, open.PgConn().PID())
	})
	expectThoughts(t, watcher, think(ada, free, "passing", 10)...)

	// The transaction's event must arrive, although its outbox id is lower than those already
	// delivered.
	_, err = open.Exec(t.Context(), `COMMIT`)
	require.NoError(t, err)
	require.Equal(t, "SESSION_CLOSED", watcher.Next().Get("kind").String())
	require.EqualValues(t, 1, (<-waited).Get("data.addThought.thoughtNumber").Int())
	expectThoughts(t, watcher, "waited")
}

// fillDisk makes inserts into the table fail as on a full disk, until makeRoom is called. They fail
// at once if when is IMMEDIATE, and at the commit if it is DEFERRED.
func fillDisk(t *testing.T, url, table, when string) (makeRoom func()) {
	t.Helper()
	pgtest.Exec(t, url, `
		CREATE FUNCTION disk_is_full() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '53100'; END $$;
		CREATE CONSTRAINT TRIGGER disk_is_full AFTER INSERT ON `+table+` INITIALLY `+when+` FOR EACH ROW EXECUTE FUNCTION disk_is_full()`)
	return func() {
		pgtest.Exec(t, url, `CREATE OR REPLACE FUNCTION disk_is_full() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$`)
	}
}

func TestAFullDiskIsStorageFull(t *testing.T) {
	t.Parallel()
	// When a commit fails, the write has already received its result rows, and must not treat them
	// as success.
	for name, when := range map[string]string{"in the statement": "IMMEDIATE", "at the commit": "DEFERRED"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := apitest.Start(t)
			ada := s.User("ada")
			session := ada.NewSession()
			watcher := ada.Subscribe(watchThoughts, nil)

			makeRoom := fillDisk(t, s.Config.DatabaseURL, "event_outbox", when)
			write := input(V{"id": uuid.NewString(), "sessionId": session, "content": "retried"})
			ada.Fails("STORAGE_FULL", apitest.AddThought, write)
			ada.Fails("STORAGE_FULL", apitest.CreateConversation, input())
			require.Empty(t, ada.Must(`query($id: ID!) { session(id: $id) { thoughts { id } } }`, V{"id": session}).Get("thoughts").Array())

			makeRoom()
			require.EqualValues(t, 1, ada.Must(apitest.AddThought, write).Get("thoughtNumber").Int())
			expectThoughts(t, watcher, "retried")
		})
	}
}

func TestEventsWaitWhileTheLogCannotGrow(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	ada := s.User("ada")
	session := ada.NewSession()
	ada.Cursor()

	makeRoom := fillDisk(t, s.Config.DatabaseURL, "event_log", "DEFERRED")
	waiting := think(ada, session, "waiting", 3)
	watcher := ada.Subscribe(watchThoughts, V{"after": ada.Cursor()})
	makeRoom()
	expectThoughts(t, watcher, waiting...)
}
