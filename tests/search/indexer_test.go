package search_test

import (
	"os"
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
	pgtest.Exec(t, ada.database, `ALTER TABLE search_documents ADD CHECK (strpos(terms::text, 'poison') = 0)`)
	release := ada.pauseIndexing()
	ada.write("sound before")
	ada.Must(overwrite, V{"id": unindexable.version, "text": "poison"})
	ada.write("sound after")
	release()
	ada.awaitIndexed()
	assert.Len(t, ada.find("sound"), 2)
	assert.Zero(t, ada.indexedWith("earlier"))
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
		return pgtest.Value[int](t, ada.database, `SELECT count(*) FROM search_documents
			WHERE age(xmin) < (SELECT min(age(xmin)) FROM search_documents WHERE strpos(terms::text, $1) > 0)`, word)
	}
	assert.GreaterOrEqual(t, indexedAfter("fresh"), 3000)
	assert.GreaterOrEqual(t, indexedAfter("modest"), 1000)
}

func TestAnUpgradeIndexesExistingData(t *testing.T) {
	before := setup(t)
	before.Must(rename, V{"id": before.conversation, "title": "vintage"})
	for _, session := range []V{{"name": "vintage"}, {"name": "vintage", "versionId": before.write("vintage").version}} {
		before.AddThought(before.NewSession(session), "vintage")
	}
	before.awaitIndexed()
	before.server.Stop()
	migration, err := os.ReadFile("../../migrations/0009_search.sql")
	require.NoError(t, err)
	pgtest.Exec(t, before.database, `DROP TABLE search_documents, search_segments, search_queue;
		DROP SEQUENCE search_segment_ids; `+string(migration)+`;
		UPDATE event_consumers SET position = (SELECT position FROM search_progress) WHERE name = 'index-search'`)

	after := signIn(t, before.server.Replica(), "ada")
	after.awaitIndexed()
	assert.Len(t, after.find("vintage"), 6)
}
