package search_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestWhatIsDeletedOrOverwrittenIsGone(t *testing.T) {
	ada := setup(t)
	remove := func(mutation, id string) { ada.Must(fmt.Sprintf(`mutation($id: ID!) { %s }`, mutation), V{"id": id}) }
	withThought := func() message {
		written := ada.write("secret message")
		ada.AddThought(ada.NewSession(V{"versionId": written.version, "name": "secret session"}), "secret thought")
		return written
	}
	kept := ada.conversation
	ada.Must(rename, V{"id": kept, "title": "secret title"})
	overwritten, replaced, subtree := ada.write("secret wording"), withThought(), withThought()
	withThought()
	ada.addVersion(replaced.node, "harmless version")
	alone := ada.NewSession(V{"problemStatement": "secret problem"})
	ada.AddThought(alone, "secret thought")
	deleted := ada.NewConversation()
	ada.AppendMessage(deleted, "USER", "secret excerpt")
	source := ada.Must(`mutation { createDataSource(input: {name: "old"}) { id } }`, nil).Get("id").String()
	ada.conversation = ada.NewConversation(V{"dataSourceId": source})
	withThought()
	ada.closeSegments()
	require.Len(t, ada.find("secret"), 18)
	entries := ada.count("search_entries")

	release := ada.pauseIndexing()
	ada.Must(rename, V{"id": kept, "title": "harmless title"})
	ada.Must(overwrite, V{"id": overwritten.version, "text": "harmless wording"})
	remove("deleteVersion(id: $id) { id }", replaced.version)
	remove("deleteNode(id: $id, subtree: true) { deletedNodeIds }", subtree.node)
	remove("deleteSession(id: $id)", alone)
	remove("deleteConversation(id: $id)", deleted)
	remove("deleteDataSource(id: $id, withConversations: true)", source)
	require.NotEmpty(t, ada.storedTerms("secret"))
	assert.Empty(t, ada.find("secret", V{"first": 1}), "even while the index lags")

	release()
	ada.awaitCompacted()
	assert.Empty(t, ada.storedTerms("secret"))
	assert.Equal(t, entries-17, ada.count("search_entries"), "two of the 18 were overwritten, and one conversation had no title")
	assert.ElementsMatch(t, []string{"[harmless] title", "[harmless] wording", "[harmless] version"}, ada.find("harmless"))
}

func TestAStreamedVersionIsIndexedWhenItEnds(t *testing.T) {
	ada := setup(t)
	version := ada.appendMessage(V{"content": "flowing ri", "streaming": true}).version
	ada.Must(`mutation($id: ID!) { appendChunk(input: {versionId: $id, sequence: 1, part: {text: {text: "ver"}}}) { id } }`, V{"id": version})
	ada.awaitIndexed()
	assert.Empty(t, ada.find("flowing"))
	ada.Must(`mutation($id: ID!) { finishVersion(input: {versionId: $id, status: CANCELLED}) { id } }`, V{"id": version})
	ada.awaitIndexed()
	assert.Equal(t, []string{"flowing [river]"}, ada.find("river"))
}

func TestBothAForkAndItsOriginalAreFound(t *testing.T) {
	ada := setup(t)
	node := ada.write("copied").node
	ada.addVersion(node, "copied again")
	fork := ada.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { id } }`, V{"id": node}).Get("id").String()
	ada.awaitIndexed()
	assert.Len(t, ada.find("copied"), 4)
	assert.Len(t, ada.find("copied", V{"conversation": fork}), 2)
}

func TestALargeTreeIsIndexedOnce(t *testing.T) {
	ada := setup(t)
	conversation := ada.storeTree(2000, "imported")
	ada.awaitIndexed()
	require.Equal(t, 2000, ada.count("search_entries WHERE kind = 'version'"))
	last := ada.page("n1999").Get("nodes.0.version")

	const writers = `SELECT string_agg(DISTINCT xmin::text, ' ') FROM search_entries WHERE kind = 'version'`
	before := pgtest.Value[string](t, ada.database, writers)
	ada.Must(rename, V{"id": conversation, "title": "Renamed"})
	ada.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {metadata: {seen: true}}) { id } }`, V{"id": last.Get("id").String()})
	ada.awaitIndexed()
	assert.Equal(t, []string{"[Renamed]"}, ada.find("renamed"))
	assert.Equal(t, before, pgtest.Value[string](t, ada.database, writers))
}

func TestThoughtsWithoutEventsOfTheirOwn(t *testing.T) {
	ada := setup(t)
	version := ada.write("reply").version
	ada.awaitIndexed()
	// The first session is attached to an old version and announced by its conversation's event.
	// The second is attached to nothing and has an event of its own.
	pgtest.Exec(t, ada.database, `
		WITH sessions AS (
			INSERT INTO thinking_sessions (id, client_user_id, session_name, thought_count, version_id, conversation_id, data_source_id)
			SELECT gen_random_uuid(), user_id, 'restored', 1, $1::uuid, id, data_source_id FROM conversations
			UNION ALL SELECT gen_random_uuid(), user_id, 'restored', 1, NULL, NULL, NULL FROM conversations
			RETURNING *
		), thoughts AS (
			INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content)
			SELECT gen_random_uuid(), client_user_id, id, 1, 'restored thought' FROM sessions
		)
		INSERT INTO event_outbox (kind, user_id, object_id, conversation_id)
		SELECT CASE WHEN version_id IS NULL THEN 'SESSION_CREATED' ELSE 'CONVERSATION_UPDATED' END,
			client_user_id, coalesce(conversation_id, id), conversation_id FROM sessions`, version)
	apitest.Eventually(t, "both sessions and their thoughts are found", func() bool { return len(ada.find("restored")) == 4 })
}

func TestDeletedWordsLeaveAnOpenSegment(t *testing.T) {
	ada := setup(t)
	deleted := ada.storeTree(100, "secret")
	ada.storeTree(100, "kept")
	ada.awaitIndexed()
	ada.storeTree(200, "untouched")
	ada.awaitIndexed()
	const lastRun = "SELECT max(run) FROM search_blocks"
	untouched := pgtest.Value[int](t, ada.database, lastRun)
	require.NotEmpty(t, ada.storedTerms("secret"))

	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": deleted})
	apitest.Eventually(t, "the word is gone", func() bool { return len(ada.storedTerms("secret")) == 0 })
	assert.Len(t, ada.find("kept", V{"first": 1000}), 100)
	assert.NotZero(t, ada.count(fmt.Sprint("search_blocks WHERE run = ", untouched)), "a run without deleted documents is not rewritten")
}

func TestATextThatChangesBackIsFound(t *testing.T) {
	ada := setup(t)
	version := ada.write("first").version
	ada.awaitIndexed()
	// The run is made after the change and before its event.
	pgtest.Exec(t, ada.database, "UPDATE message_versions SET plain_text = 'second'")
	ada.closeSegments()
	ada.Must(overwrite, V{"id": version, "text": "first"})
	ada.awaitIndexed()
	assert.Equal(t, []string{"[first]"}, ada.find("first"))
}

// The rows of the index name no user, so they must all be reachable from the user's segments.
func TestAUsersRowsCanBeRemovedByUser(t *testing.T) {
	ada := setup(t)
	bob := signIn(t, ada.server, "bob")
	for range 2 {
		ada.closeSegments()
		ada.storeTree(140, "private")
		bob.storeTree(140, "public")
		ada.write("private and pending")
	}
	ada.awaitCompacted()
	pgtest.Exec(t, ada.database, `
		WITH segments AS (
			DELETE FROM search_segments WHERE user_id = (SELECT user_id FROM conversations WHERE id = $1) RETURNING id, runs
		), entries AS (
			DELETE FROM search_entries WHERE segment IN (SELECT segments.id FROM segments)
		)
		DELETE FROM search_blocks WHERE run IN (SELECT (listed->'id')::bigint FROM segments, jsonb_array_elements(segments.runs) AS listed)`, ada.conversation)
	assert.Empty(t, ada.storedTerms("private"))
	assert.Equal(t, 283, ada.count("search_entries"), "Bob has 280 messages and three titles")
	assert.Len(t, bob.find("public", V{"first": 1000}), 280)
}

func TestAnEmptiedSegmentIsDeleted(t *testing.T) {
	ada := setup(t)
	deleted := ada.storeTree(140, "passing")
	ada.closeSegments()
	ada.write("passing and kept")
	ada.awaitIndexed()
	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": deleted})
	ada.awaitCompacted()
	assert.Equal(t, 2, ada.count("search_segments"), "one has a title, and one has the message that was kept")
	assert.Equal(t, 1, ada.count("search_blocks"))
	assert.Equal(t, []string{"[passing] and kept"}, ada.find("passing"))
}
