package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var schema = gqlparser.MustLoadSchema(&ast.Source{Input: graph.SchemaText()})

// selections returns one selection for each field of the type. A field of an object type selects
// all of that type's scalar fields.
func selections(typeName string) []string {
	all := []string{"__typename", "alias: id ... on Node { id } id @skip(if: true)", "id ... on Node { id }"}
	for _, field := range schema.Types[typeName].Fields {
		var within strings.Builder
		for _, possible := range schema.GetPossibleTypes(schema.Types[field.Type.Name()]) {
			within.WriteString("... on " + possible.Name + " { __typename")
			for _, inner := range possible.Fields {
				if changing := inner.Name == "eventCursor"; schema.Types[inner.Type.Name()].IsLeafType() && len(inner.Arguments) == 0 && !changing {
					within.WriteString(" " + possible.Name + "_" + inner.Name + ": " + inner.Name)
				}
			}
			within.WriteString(" }")
		}
		if within.Len() == 0 {
			all = append(all, field.Name)
		} else {
			all = append(all, field.Name+" { "+within.String()+" }")
		}
	}
	return all
}

// assertListsAgreeWithNode compares each row of a list with the result of Query.node, which loads
// every column and has none of the lists' optimisations.
func assertListsAgreeWithNode(t *testing.T, ada *apitest.Client, list, path, typeName string, selected []string) {
	t.Helper()
	ids := strs(ada.Must(strings.ReplaceAll(list, "SELECTION", "id"), nil).Get(path + ".#.id"))
	require.NotEmpty(t, ids)
	for _, selection := range append(selected, strings.Join(selected, " ")) {
		var alone []string
		for _, id := range ids {
			// `versions` and `currentVersion` load only the selected columns even under Query.node,
			// so the query also selects all of them.
			alone = append(alone, ada.Data(`query($id: ID!) { node(id: $id) { ... on `+typeName+` { `+selection+` } }
				wide: node(id: $id) { ... on MessageVersion { `+strings.Join(selections("MessageVersion"), " ")+` } } }`, V{"id": id}).Get("node").Raw)
		}
		assert.Equal(t, "["+strings.Join(alone, ",")+"]", ada.Must(strings.ReplaceAll(list, "SELECTION", selection), nil).Get(path).Raw, selection)
	}
}

const awkwardText = "a \"quote\", a \\, a NUL \x00, a line\nand 中文 😀"

func TestAListOfThoughtsMatchesFetchingEachAlone(t *testing.T) {
	_, ada := setup(t)
	session := ada.NewSession()
	ada.AddThought(session, awkwardText)
	ada.Data(`mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { id } }`,
		input(V{"sessionId": session, "content": "again", "revisesThoughtNumber": 1, "metadata": V{"note": awkwardText}}))

	assertListsAgreeWithNode(t, ada, `{ session(id: "`+session+`") { thoughts { SELECTION } } }`, "thoughts", "Thought", selections("Thought"))
}

func TestAListOfMessagesMatchesFetchingEachAlone(t *testing.T) {
	_, ada := setup(t)
	conversation := ada.NewConversation()
	ada.AppendMessage(conversation, "USER", "left behind")
	question := ada.Must(apitest.CreateBranch, input(V{
		"conversationId": conversation, "externalId": "outside", "role": "USER", "message": V{"content": awkwardText},
	})).Get("id").String()
	rich := appendMessage(ada, conversation, "ASSISTANT", V{"author": "model", "usage": V{"inputTokens": 3, "outputTokens": 4}, "metadata": V{"k": 1}, "parts": []V{
		{"reasoning": V{"text": "hm", "metadata": V{"signature": "s"}}},
		{"toolCall": V{"callId": "a", "name": "query", "input": V{"sql": awkwardText}, "output": []int{1}}},
		{"text": V{"text": awkwardText}},
		{"toolCall": V{"callId": "b", "name": "schema", "error": "no"}},
		{"attachment": V{"filename": "a.txt", "mediaType": "text/plain", "url": "data:,a"}},
		{"data": V{"type": "widget", "data": V{"x": true}}},
	}})
	ada.NewSession(V{"versionId": rich.version})
	failed := appendMessage(ada, conversation, "ASSISTANT", V{"streaming": true})
	ada.Data(`mutation($conversation: ID!, $question: ID!, $rich: ID!, $failed: ID!) {
		addVersion(input: {nodeId: $question, message: {content: "reworded"}}) { id }
		setBookmark(nodeId: $question, label: "here") { label }
		hide: updateNode(id: $question, input: {hidden: true, metadata: {colour: "red"}}) { id }
		pin: updateNode(id: $rich, input: {pinned: true}) { id }
		finishVersion(input: {versionId: $failed, status: FAILED, error: "broke"}) { id }
		appendSeparator(input: {conversationId: $conversation}) { id } }`,
		V{"conversation": conversation, "question": question, "rich": rich.node, "failed": failed.version})
	open := appendMessage(ada, conversation, "ASSISTANT", V{"streaming": true})
	ada.Data(`mutation($id: ID!) { appendChunk(input: {versionId: $id, sequence: 1, part: {text: {text: "so far"}}}) { id } }`, V{"id": open.version})

	selected := selections("ChatNode")
	for _, ofVersion := range selections("MessageVersion") {
		selected = append(selected, "currentVersion { "+ofVersion+" }", "versions { "+ofVersion+" }")
	}
	assertListsAgreeWithNode(t, ada, `{ conversation(id: "`+conversation+`") { messages { nodes { SELECTION } } } }`, "messages.nodes", "ChatNode", selected)
	assertListsAgreeWithNode(t, ada, `{ conversation(id: "`+conversation+`") { messages(around: "`+question+`") { nodes { SELECTION } } } }`,
		"messages.nodes", "ChatNode", selections("ChatNode"))
}
