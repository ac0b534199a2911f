package search_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// readRecording reads a file that testdata/record.sh made with release 0.1.0.
func readRecording(t *testing.T, name string) []byte {
	file, err := os.Open("testdata/" + name + ".gz")
	require.NoError(t, err)
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	content, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	return content
}

// setupAfterUpgrade starts a server on the recorded database. Its indexer waits until it is released.
func setupAfterUpgrade(t *testing.T) (_ *searcher, release func()) {
	t.Parallel()
	config := server.DefaultConfig()
	config.DatabaseURL, config.Logger = pgtest.NewDatabase(t), slog.New(slog.DiscardHandler)
	pgtest.Exec(t, config.DatabaseURL, string(readRecording(t, "database-0.1.0.sql")))
	_, err := server.Migrate(t.Context(), config)
	require.NoError(t, err)
	release = (&searcher{t: t, conn: pgtest.Connect(t, config.DatabaseURL)}).pauseIndexing()
	return signIn(t, apitest.Start(t, func(c *server.Config) {
		c.DatabaseURL, c.EventRetention = config.DatabaseURL, 250*365*24*time.Hour
	}), "ada"), release
}

func (s *searcher) awaitRebuilt() {
	s.t.Helper()
	s.await("the rebuild has finished", "(SELECT finished FROM search_rebuild)")
}

func (s *searcher) dropEarlierIndex() {
	s.t.Helper()
	pgtest.Exec(s.t, s.database, "UPDATE search_rebuild SET keep_until = now()")
	s.await("the earlier index is gone", "NOT EXISTS (SELECT FROM search_rebuild)")
}

func TestHitsAndCursorsOfTheFirstReleaseStayTheSame(t *testing.T) {
	ada, release := setupAfterUpgrade(t)
	var recorded map[string][]string
	require.NoError(t, json.Unmarshal(readRecording(t, "cursors-0.1.0.json"), &recorded))
	require.Len(t, recorded["boat"], 423)
	// The first hit for "c" was the placeholder title of an untitled conversation.
	recorded["c"] = recorded["c"][1:]
	// A cursor holds its hit's window, score and id. Loose matches may follow the recorded ones.
	const cursors = `query($query: String!, $first: Int, $after: String) { search(query: $query, first: $first, after: $after) { edges { cursor } } }`
	check := func(when string) {
		for query, want := range recorded {
			page := func(first int, after any) []string {
				return apitest.Strings(ada.Must(cursors, V{"query": query, "first": first, "after": after}).Get("edges.#.cursor"))
			}
			require.Equal(t, want, page(len(want), nil), "%q %s", query, when)
			for _, i := range []int{0, len(want) / 2, len(want) - 2} {
				require.Equal(t, want[i+1:], page(len(want)-i-1, want[i]), "%q after hit %d %s", query, i, when)
			}
		}
		assert.Empty(t, ada.find("conversation"), when)
	}
	check("before the rebuild")

	// With one conversation's sweep held back, the rebuild stops halfway, as after a crash.
	pgtest.Exec(t, ada.database, `CREATE TABLE held AS WITH held AS (
		DELETE FROM search_queue WHERE id = (SELECT min(id) FROM search_queue WHERE kind = 'tree') RETURNING *) SELECT * FROM held;
		CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
		CREATE TRIGGER hold BEFORE UPDATE ON search_rebuild FOR EACH ROW EXECUTE FUNCTION skip()`)
	release()
	ada.awaitIndexed()
	require.Equal(t, 280, ada.count("search_entries WHERE kind = 'version'"))
	check("halfway")

	ada.server.Stop()
	pgtest.Exec(t, ada.database, "INSERT INTO search_queue OVERRIDING SYSTEM VALUE SELECT * FROM held; DROP TRIGGER hold ON search_rebuild")
	ada = signIn(t, ada.server.Replica(), "ada")
	ada.awaitRebuilt()
	assert.NotZero(t, ada.count("search_documents"), "servers of release 0.1.0 can still search")
	ada.dropEarlierIndex()
	assert.Zero(t, ada.count("search_documents"))
	ada.awaitCompacted()
	check("after the rebuild")
	assert.Len(t, ada.find("pulled"), 20)
}

func TestChangesDuringTheRebuild(t *testing.T) {
	ada, release := setupAfterUpgrade(t)
	hits := ada.page("boat", V{"first": 1000}).Get("nodes.#(version.id)#").Array()
	overwritten, deleted := hits[0], hits[len(hits)-1].Get("conversation.id").String()
	ada.Must(overwrite, V{"id": overwritten.Get("version.id").String(), "text": "reworded"})
	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": deleted})
	ada.AddThought(ada.NewSession(V{"name": "new"}), "boat")
	assert.Len(t, ada.find("boat", V{"first": 1000}), 423-141-1)

	release()
	ada.awaitRebuilt()
	ada.awaitIndexed()
	assert.Len(t, ada.find("boat", V{"first": 1000}), 423-141)
	assert.Len(t, ada.find("reworded"), 1)
	assert.Zero(t, ada.count("search_documents WHERE root_id = '"+deleted+"' OR id = '"+overwritten.Get("version.id").String()+"'"),
		"the earlier index loses deleted text too")
}
