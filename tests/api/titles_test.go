package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnExcerptFollowsTheFirstVisibleUserMessageAtOnce(t *testing.T) {
	_, ada := setup(t)
	conversation := ada.NewConversation()
	first := appendMessage(ada, conversation, "USER", V{"content": "Tea?"})
	reply := appendMessage(ada, conversation, "ASSISTANT", V{"content": "Green."})
	appendMessage(ada, conversation, "USER", V{"content": "Milk?"})
	updates := ada.Subscribe(`subscription { events(kinds: CONVERSATION_UPDATED) { ... on ConversationUpdated { conversation { title } } } }`, nil)
	expectTitle := func(title string) {
		t.Helper()
		assert.Equal(t, title, updates.Next().Get("conversation.title").String())
	}
	addVersion := func(message V) string {
		return ada.Must(`mutation($input: AddVersionInput!) { addVersion(input: $input) { id } }`, input(V{"nodeId": first.node, "message": message})).Get("id").String()
	}
	setHidden := func(hidden bool) {
		ada.Must(`mutation($id: ID!, $hidden: Boolean) { updateNode(id: $id, input: {hidden: $hidden}) { id } }`, V{"id": first.node, "hidden": hidden})
	}

	addVersion(V{"content": "Coffee?"})
	expectTitle("Coffee?")
	ada.Must(`mutation($id: ID!) { switchVersion(versionId: $id) { id } }`, V{"id": first.version})
	expectTitle("Tea?")
	setHidden(true)
	expectTitle("Milk?")
	setHidden(false)
	expectTitle("Tea?")

	// Neither a version that is still being written nor the deletion of a reply changes the title.
	streamed := addVersion(V{"content": "Cocoa?", "streaming": true})
	ada.Must(`mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }`, V{"id": reply.node})
	assert.Equal(t, "Tea?", ada.Must(`query($id: ID!) { conversation(id: $id) { title } }`, V{"id": conversation}).Get("title").String())
	ada.Must(`mutation($id: ID!) { finishVersion(input: {versionId: $id, status: COMPLETE}) { id } }`, V{"id": streamed})
	expectTitle("Cocoa?")
}
