package history_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	deleteNode    = `mutation($id: ID!, $subtree: Boolean) { deleteNode(id: $id, subtree: $subtree) { deletedNodeIds } }`
	deleteVersion = `mutation($id: ID!) { deleteVersion(id: $id) { id } }`
	addVersion    = `mutation($input: AddVersionInput!) { addVersion(input: $input) { id } }`
)

func TestImportingAgainAddsWhatIsNew(t *testing.T) {
	_, ada := setup(t)
	id := ada.importNew(jsonText(v2File("c", "a old", "a b")))
	before := ada.read(id, "revision").Raw
	ada.mustImport(jsonText(v2File("c", "a old", "a b")), oneUnchanged)
	assert.Equal(t, before, ada.read(id, "revision").Raw)

	ada.mustImport(jsonText(v2File("c", "a old", "a b c d")), oneUpdated)
	assert.Equal(t, []string{"a", "b", "c", "d"}, ada.worldLineTexts(id))
	ada.mustImport(jsonText(v2File("c", "a b c d", "a old more")), oneUpdated)
	assert.Equal(t, []string{"a", "old", "more"}, ada.worldLineTexts(id))
	ada.mustImport(jsonText(v2File("c", "a b")), oneUnchanged)

	// The file's active path is an old one, but the stored path must still end on a leaf.
	ada.mustImport(jsonText(v2File("c", "a old more still", "a b c d")), oneUpdated)
	ada.AppendMessage(id, "USER", "mine")
	assert.Equal(t, []string{"a", "old", "more", "still", "mine"}, ada.worldLineTexts(id))
}

func TestImportingAgainKeepsLocalChanges(t *testing.T) {
	_, ada := setup(t)
	id := ada.importNew(jsonText(v2File("c", "a b")))
	ada.AppendMessage(id, "USER", "mine")
	ada.Must(addVersion, input(V{"nodeId": ada.nodeID(id, "a"), "message": V{"content": "my a"}}))
	ada.Must(`mutation($id: ID!) { updateConversation(id: $id, input: {title: "My title"}) { id } }`, V{"id": id})

	file := v2File("c", "a b theirs")
	for name, role := range map[string]string{"a": "user", "b": "assistant"} {
		objectAt(file, "nodes", name, "versions")["v2"], objectAt(file, "nodes", name)["currentVersionId"] = version(role, "their "+name), "v2"
	}
	ada.mustImport(jsonText(file), oneUpdated)

	assert.Equal(t, []string{"my a", "their b", "mine"}, ada.worldLineTexts(id))
	assert.Equal(t, []string{"My title"}, ada.titles())
	assert.Equal(t, []string{"a", "my a", "their a"}, strs(ada.node(id, "a", "versions { content }").Get("versions.#.content")))
	assert.Equal(t, []string{"mine", "theirs"}, strs(ada.node(id, "b", "children { currentVersion { content } }").Get("children.#.currentVersion.content")))
	ada.mustImport(jsonText(file), oneUnchanged)
}

func TestImportingAgainDoesNotRestoreLocalDeletions(t *testing.T) {
	_, ada := setup(t)
	file := v2File("c", "a x y", "a b\x00 c")
	objectAt(file, "nodes", "a", "versions")["v2"] = version("user", "second")
	id := ada.importNew(jsonText(file))
	ada.Must(deleteNode, V{"id": ada.nodeID(id, "x"), "subtree": true})
	ada.Must(deleteNode, V{"id": ada.read(id, "worldLine").Get("worldLine.1").String(), "subtree": false})
	ada.Must(deleteVersion, V{"id": ada.node(id, "a", "versions { id }").Get("versions.1.id").String()})

	report := ada.mustImport(jsonText(file), oneUnchanged)
	assert.Contains(t, report.Get("entries.0.warnings").Raw, "3 of its messages were deleted here")

	ada.mustImport(jsonText(v2File("c", "a b\x00 c", "a x y z")), oneUpdated)
	assert.Equal(t, []string{"a", "z"}, ada.worldLineTexts(id))

	// Deleting the whole conversation is the way to import all of it again.
	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": id})
	assert.Len(t, ada.read(ada.importNew(jsonText(file)), "nodes { nodes { id } }").Get("nodes.nodes").Array(), 5)
}

func TestAnExportImportedIntoItsOwnAccountAddsNothing(t *testing.T) {
	s, ada := setup(t)
	id := ada.NewConversation()
	ada.AppendMessage(id, "USER", "a")
	reply := ada.Must(apitest.AppendMessage, input(V{"conversationId": id, "role": "ASSISTANT", "message": V{"content": "b"}}))
	session := ada.NewSession(V{"versionId": reply.Get("currentVersion.id").String()})
	deleted := ada.AppendMessage(id, "USER", "regretted")
	file := ada.export(id, "V2")
	ada.mustImport(file, oneUnchanged)

	ada.Must(deleteNode, V{"id": deleted})
	ada.Must(`mutation($id: ID!) { deleteSession(id: $id) }`, V{"id": session})
	ada.mustImport(file, oneUnchanged)

	// A copy that was continued in another account is merged into the original.
	bob := user{s.User("bob")}
	copied := bob.importNew(file)
	assert.NotEqual(t, id, copied)
	bob.AppendMessage(copied, "ASSISTANT", "from afar")
	ada.mustImport(bob.export(copied, "V2"), oneUpdated)
	assert.Equal(t, []string{"a", "b", "from afar"}, ada.worldLineTexts(id))
}

func TestAConversationTwiceInAFileIsMerged(t *testing.T) {
	_, ada := setup(t)
	file := jsonText([]V{v2File("c", "a b"), v2File("c", "a b"), v2File("c", "a b c")})
	assert.Equal(t, []string{"a", "b", "c"}, ada.worldLineTexts(ada.mustImport(file, "1 1 1 0").Get("entries.0.conversation.id").String()))
}

func TestConcurrentImportsStoreEachConversationOnce(t *testing.T) {
	_, ada := setup(t)
	file := jsonText([]V{v2File("one", "a b"), v2File("two", "a b")})
	responses := make([]apitest.Response, 6)
	var group errgroup.Group
	for i := range responses {
		group.Go(func() (err error) {
			responses[i], err = ada.sendParts(t.Context(), http.Header{}, "operations", operations(), "map", fileMap, "0", file)
			return err
		})
	}
	require.NoError(t, group.Wait())
	var created, unchanged int64
	for _, response := range responses {
		created += response.Get("data.*.created").Int()
		unchanged += response.Get("data.*.unchanged").Int()
	}
	assert.Equal(t, []int64{2, 10}, []int64{created, unchanged})
}
