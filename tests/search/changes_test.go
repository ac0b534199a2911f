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
	ada.awaitIndexed()
	require.Len(t, ada.find("secret"), 18)

	release := ada.pauseIndexing()
	ada.Must(rename, V{"id": kept, "title": "harmless title"})
	ada.Must(overwrite, V{"id": overwritten.version, "text": "harmless wording"})
	remove("deleteVersion(id: $id) { id }", replaced.version)
	remove("deleteNode(id: $id, subtree: true) { deletedNodeIds }", subtree.node)
	remove("deleteSession(id: $id)", alone)
	remove("deleteConversation(id: $id)", deleted)
	remove("deleteDataSource(id: $id, withConversations: true)", source)
	require.Equal(t, 18, ada.indexedWith("secret"))
	assert.Empty(t, ada.find("secret", V{"first": 1}), "even while the index lags")

	release()
	ada.awaitIndexed()
	assert.Zero(t, ada.indexedWith("secret"))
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
	require.Equal(t, 2000, ada.indexedWith("imported"))
	last := ada.page("n1999").Get("nodes.0.version")

	const writers = `SELECT string_agg(DISTINCT xmin::text, ' ') FROM search_documents WHERE kind = 'version'`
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
