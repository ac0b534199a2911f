package search_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestEventsAreNotPrunedBeforeTheyAreIndexed(t *testing.T) {
	ada := setup(t, func(c *server.Config) { c.EventRetention = time.Millisecond })
	release := ada.pauseIndexing()
	ada.write("patient")
	ada.await("the events are in the log", `NOT EXISTS (SELECT FROM event_outbox)`)
	prunings := func() float64 { return ada.Metric("thoughtline_job_runs_total", `"prune-events"`) }
	before := prunings()
	apitest.Eventually(t, "pruning has run since", func() bool { return prunings() >= before+2 })
	release()
	ada.awaitIndexed()
	assert.Len(t, ada.find("patient"), 1)
	ada.await("the log is pruned", `NOT EXISTS (SELECT FROM event_log)`)
}

func TestReplicasShareOneIndex(t *testing.T) {
	first := setup(t)
	second := signIn(t, first.server.Replica(), "ada")
	for range 15 {
		first.write("twofold")
		second.write("twofold")
	}
	second.awaitIndexed()
	first.server.Stop()
	second.write("twofold")
	second.awaitIndexed()
	assert.Len(t, second.find("twofold", V{"first": 100}), 31)
	assert.NotContains(t, first.server.Log.String()+second.server.Log.String(), `"ERROR"`)
}

func TestADocumentThatCannotBeIndexedStopsNothing(t *testing.T) {
	ada := setup(t)
	unindexable := ada.write("earlier wording")
	ada.awaitIndexed()
	pgtest.Exec(t, ada.database, `ALTER TABLE search_entries ADD CHECK (bytes <> length('poison'))`)
	release := ada.pauseIndexing()
	ada.write("sound before")
	ada.Must(overwrite, V{"id": unindexable.version, "text": "poison"})
	ada.write("sound after")
	release()
	ada.awaitIndexed()
	assert.Len(t, ada.find("sound"), 2)
	assert.Zero(t, ada.count("search_entries WHERE id = '"+unindexable.version+"'"))
	assert.Contains(t, ada.server.Log.String(), unindexable.version)
	assert.NotContains(t, ada.server.Log.String(), "poison")
}

func TestAFailureOfTheDatabaseLosesNothing(t *testing.T) {
	ada := setup(t)
	pgtest.Exec(t, ada.database, `ALTER TABLE search_segments RENAME TO away`)
	ada.write("survivor")
	apitest.Eventually(t, "the indexer fails", func() bool { return strings.Contains(ada.server.Log.String(), "indexing for search failed") })
	pgtest.Exec(t, ada.database, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'thoughtline'`)
	pgtest.Exec(t, ada.database, `ALTER TABLE away RENAME TO search_segments`)
	apitest.Eventually(t, "it is found", func() bool { return ada.Do(searchQuery, V{"query": "survivor"}).Get("data.search.nodes.0").Exists() })
}

func TestNewWritesAreIndexedAheadOfABacklog(t *testing.T) {
	ada := setup(t)
	bob := signIn(t, ada.server, "bob")
	release := ada.pauseIndexing()
	ada.storeTree(3000, "bulk")
	bob.storeTree(2, "modest")
	ada.write("fresh")
	ada.await("the events are in the log", `NOT EXISTS (SELECT FROM event_outbox)`)
	release()
	ada.awaitIndexed()
	indexedAfter := func(word string) int {
		return pgtest.Value[int](t, ada.database, `SELECT count(*) FROM search_entries WHERE age(xmin) < (
			SELECT min(age(entry.xmin)) FROM search_entries AS entry JOIN message_versions USING (id) WHERE starts_with(plain_text, $1))`, word)
	}
	assert.GreaterOrEqual(t, indexedAfter("fresh"), 3000)
	assert.GreaterOrEqual(t, indexedAfter("modest"), 1000)
}

func TestASearchSurvivesTheReplacementOfARun(t *testing.T) {
	ada := setup(t)
	for range 2 {
		ada.storeTree(130, "steady")
		ada.awaitIndexed()
	}
	// The search lists the runs, and then waits for the table while they get new ids.
	_, err := ada.conn.Exec(t.Context(), "BEGIN; LOCK search_blocks")
	require.NoError(t, err)
	found := make(chan int64)
	go func() {
		found <- ada.Do(searchQuery, V{"query": "steady", "first": 1000}).Get("data.search.nodes.#").Int()
	}()
	ada.await("the search waits", "EXISTS (SELECT FROM pg_locks WHERE relation = 'search_blocks'::regclass AND NOT granted AND database = "+
		"(SELECT oid FROM pg_database WHERE datname = current_database()))")
	_, err = ada.conn.Exec(t.Context(), `UPDATE search_blocks SET run = run + 100;
		UPDATE search_segments SET runs = (SELECT jsonb_agg(run || jsonb_build_object('id', (run->'id')::int + 100))
			FROM jsonb_array_elements(runs) AS run) WHERE runs <> '[]';
		COMMIT`)
	require.NoError(t, err)
	assert.EqualValues(t, 260, <-found)
}

func TestASearchOpensNoTransaction(t *testing.T) {
	ada := setup(t)
	ada.write("plain words")
	ada.closeSegments()
	// The search stops at its last read. A transaction would still hold the locks of the reads before it.
	_, err := ada.conn.Exec(t.Context(), "BEGIN; LOCK message_versions")
	require.NoError(t, err)
	found := make(chan int64)
	go func() { found <- ada.Do(searchQuery, V{"query": `"plain words"`}).Get("data.search.nodes.#").Int() }()
	const locks = "SELECT FROM pg_locks WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())"
	ada.await("the search waits", "EXISTS ("+locks+" AND NOT granted)")
	assert.False(t, pgtest.Value[bool](t, ada.database, "SELECT EXISTS ("+locks+" AND relation = 'search_blocks'::regclass AND mode = 'AccessShareLock')"))
	_, err = ada.conn.Exec(t.Context(), "COMMIT")
	require.NoError(t, err)
	assert.EqualValues(t, 1, <-found)
}
