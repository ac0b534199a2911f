package history_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// setupAfterUpgrade is setup on a database into which release 0.1.0 imported all the test files for ada.
// testdata/record.sh made the dump with that release's binary.
func setupAfterUpgrade(t *testing.T) (*apitest.Server, user) {
	dump, err := os.ReadFile("testdata/imported-by-0.1.0.sql")
	require.NoError(t, err)
	return setup(t, func(c *server.Config) {
		c.DatabaseURL, c.EventRetention = pgtest.NewDatabase(t), 250*365*24*time.Hour
		pgtest.Exec(t, c.DatabaseURL, string(dump))
	})
}

func (u user) conversationID(externalID string) string {
	u.T.Helper()
	return u.Must(`{ conversations(first: 1000) { nodes { id externalId } } }`, nil).Get(`nodes.#(externalId=="` + externalID + `").id`).String()
}

func TestImportingAgainGivesWhatAFirstImportGives(t *testing.T) {
	s, ada := setupAfterUpgrade(t)
	bob := user{s.User("bob")}
	const content = `title nodes { nodes { depth } } messages { nodes { role hidden versions { isCurrent author status parts { __typename metadata
		... on TextPart { text } ... on ReasoningPart { text } ... on ToolCall { name input output status }
		... on Attachment { filename mediaType url fileText: text } ... on DataPart { type data } } } } }`
	alreadyWhole := []string{"chatgpt-canvas.json", "claude-projects.zip", "openai-alike.json"}
	// Release 0.1.0 merged these two into one conversation, which stays so.
	merged := []string{"openai-knots.json", "openai-tea.json"}
	conversations := len(ada.titles())

	files, err := os.ReadDir(filesDir)
	require.NoError(t, err)
	for _, entry := range files {
		name, file, want := entry.Name(), testFile(t, entry.Name()), oneUpdated
		fresh := bob.upload(file).Get("data.importConversations")
		unchanged := "0 0 " + fresh.Get("created").Raw + " 0"
		if slices.Contains(alreadyWhole, name) || slices.Contains(merged, name) {
			want = unchanged
		}
		ada.mustImport(file, want, V{"dryRun": true})
		id := ada.mustImport(file, want).Get("entries.0.conversation.id").String()
		if !slices.Contains(merged, name) {
			assert.JSONEq(t, bob.read(fresh.Get("entries.0.conversation.id").String(), content).Raw, ada.read(id, content).Raw, name)
		}
		cursor := ada.Cursor()
		assert.Equal(t, id, ada.mustImport(file, unchanged).Get("entries.0.conversation.id").String(), name)
		assert.Equal(t, cursor, ada.Cursor(), name)
	}
	assert.Len(t, ada.titles(), conversations)

	const dates = "createdAt lastActivityAt messages { nodes { createdAt currentVersion { createdAt } } }"
	assert.Equal(t, bob.read(bob.conversationID("ds1"), dates).Raw, ada.read(ada.conversationID("ds1"), dates).Raw)
	for _, word := range []string{"quillwort", "azurite", "pottage", "wheelbarrow", "gazebo", "lullaby", "seven"} {
		ada.awaitHits(word, 1)
	}
	ada.awaitHits("a8km123", 0)
}

func TestARepairIsAnnounced(t *testing.T) {
	_, ada := setupAfterUpgrade(t)
	events := ada.Subscribe(`subscription($after: Cursor) { events(after: $after) { __typename ... on VersionUpdated { version { revision } } } }`, V{"after": ada.Cursor()})
	ada.mustImport(testFile(t, "chatgpt-o1.json"), oneUpdated)
	assert.JSONEq(t, `{"__typename": "VersionUpdated", "version": {"revision": 2}}`, events.Next().Raw)
	assert.Equal(t, []string{"NodesDeleted", "WorldLineSwitched", "NodesDeleted", "WorldLineSwitched", "ConversationUpdated"}, events.Take(5, "__typename"))
}

func TestARepairLeavesTheUsersChangesAlone(t *testing.T) {
	_, ada := setupAfterUpgrade(t)
	versionID := func(conversation, node string) string {
		return ada.node(conversation, node, "currentVersion { id }").Get("currentVersion.id").String()
	}
	edit := func(conversation, node string) {
		ada.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{text: {text: "edited"}}]}) { id } }`, V{"id": versionID(conversation, node)})
	}
	const unrepaired = "1 of its messages lack some of what the file has, but were changed here, and stay as they are"

	kite := ada.conversationID("ds1")
	edit(kite, "1")
	ada.AppendMessage(kite, "USER", "mine")
	assert.Equal(t, []string{unrepaired}, strs(ada.mustImport(testFile(t, "deepseek.json"), oneUpdated).Get("entries.0.warnings")))
	assert.Equal(t, []string{"edited", "About thirty metres.", "mine"}, ada.worldLineTexts(kite))

	crab := ada.conversationID("oe1")
	edit(crab, "a0")
	ada.mustImport(testFile(t, "openwebui-edited.json"), oneUpdated)
	assert.Equal(t, []string{"Legs of a crab?", "edited"}, ada.worldLineTexts(crab))

	circle := ada.conversationID("fw1")
	imported := versionID(circle, "fw1-2")
	ada.Must(addVersion, input(V{"nodeId": ada.nodeID(circle, "fw1-2"), "message": V{"content": "my version"}}))
	ada.mustImport(testFile(t, "chatgpt-formula.json"), oneUnchanged)
	ada.Must(deleteVersion, V{"id": imported})
	ada.mustImport(testFile(t, "chatgpt-formula.json"), oneUnchanged)
	assert.Equal(t, []string{"my version"}, strs(ada.node(circle, "fw1-2", "versions { content }").Get("versions.#.content")))

	mills := ada.conversationID("dr1")
	ada.Must(deleteNode, V{"id": ada.nodeID(mills, "dr1-2")})
	ada.mustImport(testFile(t, "chatgpt-deep-research.json"), oneUnchanged)

	// Reasoning that the user deleted does not come back inside the reply, and a bookmarked empty reply stays.
	primes := ada.conversationID("o1")
	ada.Must(deleteNode, V{"id": ada.nodeID(primes, "o1-3")})
	ada.Must(`mutation($id: ID!) { setBookmark(nodeId: $id) { label } }`, V{"id": ada.nodeID(primes, "o1-2")})
	ada.mustImport(testFile(t, "chatgpt-o1.json"), oneUnchanged)
	assert.NotContains(t, ada.export(primes, "V2"), "Trying seven.")

	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": mills})
	assert.Contains(t, ada.export(ada.importNew(testFile(t, "chatgpt-deep-research.json")), "MARKDOWN"), "quillwort")
}

func TestAnExportFromBeforeARepairDoesNotUndoIt(t *testing.T) {
	s, ada := setupAfterUpgrade(t)
	kite := ada.conversationID("ds1")
	before := ada.export(kite, "V2")
	ada.mustImport(testFile(t, "deepseek.json"), oneUpdated)
	ada.mustImport(before, oneUnchanged)

	// That export, restored in another account, can be repaired there.
	bob := user{s.User("bob")}
	restored := bob.importNew(before)
	bob.mustImport(testFile(t, "deepseek.json"), oneUpdated)
	assert.Equal(t, ada.worldLineTexts(kite), bob.worldLineTexts(restored))
}

func TestChatsThatWereStoredAlikeAreToldFromNewOnes(t *testing.T) {
	_, ada := setupAfterUpgrade(t)
	ada.mustImport(chatOf("hi", "Hello!", "Which tea?", "Sencha.", "Why?"), oneUpdated)
	ada.mustImport(chatOf("hey", "Hello!", "Which fern?", "Bracken."), oneUnchanged)
	ada.importNew(chatOf("hi", "Hello!", "Which moth?", "Ermine."))

	// Release 0.1.0 gave every AI SDK chat the same id. Once repaired, the conversation has its own.
	ada.mustImport(testFile(t, "ai-sdk.json"), oneUpdated)
	ada.importNew(`[{"id": "x", "role": "user", "parts": [{"type": "text", "text": "Other."}]}, {"id": "y", "role": "assistant", "parts": [{"type": "text", "text": "Yes."}]}]`)
	assert.Equal(t, []string{"Name a blue mineral.", "Azurite."}, ada.worldLineTexts(ada.conversationID("c3")))
}
