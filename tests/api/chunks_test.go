package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

const appendTextChunk = `mutation($id: ID!, $sequence: Int!, $text: String!, $metadata: JSON) {
	appendChunk(input: {versionId: $id, sequence: $sequence, part: {text: {text: $text, metadata: $metadata}}}) { chunkCount } }`

func TestTheMetadataThatChunksAddUpToHasTheUsualLimit(t *testing.T) {
	_, ada := setup(t)
	version := appendMessage(ada, ada.NewConversation(), "ASSISTANT", V{"streaming": true}).version
	chunk := func(sequence int, metadata V) V {
		return V{"id": version, "sequence": sequence, "text": "a", "metadata": metadata}
	}
	large := strings.Repeat("x", 200_000)

	ada.Must(appendTextChunk, chunk(1, V{"first": large}))
	assert.Equal(t, "metadata", ada.Fails("LIMIT_EXCEEDED", appendTextChunk, chunk(2, V{"second": large})).Get("extensions.field").String())
	ada.Must(appendTextChunk, chunk(2, V{"first": large + "replaced"}))
	ada.Must(appendTextChunk, chunk(3, V{"first": nil, "second": large}))
	stored := ada.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion { content parts { metadata } } } }`, V{"id": version})
	assert.Equal(t, `["aaa",["second"]]`, stored.Get("[content,parts.0.metadata.@keys]").Raw)
}

// The reader here follows the rule in the manual's guide to frontends.
func TestAReaderEndsOnTheRightTextFromAnyCursorAfterThePartsWereReplaced(t *testing.T) {
	_, ada := setup(t)
	conversation := ada.NewConversation()
	version := appendMessage(ada, conversation, "ASSISTANT", V{"streaming": true}).version
	const fields = "revision chunkCount content"
	var snapshots []gjson.Result
	takeSnapshot := func() {
		snapshots = append(snapshots, ada.Data(`query($id: ID!) { cursor node(id: $id) { ... on MessageVersion { `+fields+` } } }`, V{"id": version}))
	}
	for sequence := 1; sequence <= 3; sequence++ {
		takeSnapshot()
		ada.Must(appendTextChunk, V{"id": version, "sequence": sequence, "text": "secret "})
	}
	ada.Must(`mutation($id: ID!) { finishVersion(input: {versionId: $id, status: COMPLETE}) { id } }`, V{"id": version})
	takeSnapshot()
	ada.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{text: {text: "replaced"}}]}) { id } }`, V{"id": version})
	ada.AppendMessage(conversation, "USER", "This message ends the replay.")

	for _, snapshot := range snapshots {
		replay := ada.Subscribe(`subscription($after: Cursor) { events(after: $after) { kind ... on VersionUpdated { version { `+fields+` } } } }`,
			V{"after": snapshot.Get("cursor").String()})
		shown := snapshot.Get("node")
		for event := replay.Next(); event.Get("kind").String() != "NODE_ADDED"; event = replay.Next() {
			require.Equal(t, "VERSION_UPDATED", event.Get("kind").String(), "the replaced text is not replayed")
			if updated := event.Get("version"); updated.Get("revision").Int() >= shown.Get("revision").Int() {
				shown = updated
			}
		}
		assert.Equal(t, "replaced", shown.Get("content").String())
	}
}
