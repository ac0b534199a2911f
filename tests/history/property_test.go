package history_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// These are only defaults. The command line is parsed later and can override them.
func init() {
	for name, value := range map[string]string{"rapid.seed": "20260110", "rapid.checks": "20", "rapid.nofailfile": "true"} {
		_ = flag.Set(name, value)
	}
}

const sessionFields = `name problemStatement status finalAnswer metadata agent jobId estimatedTotalThoughts createdAt lastActivityAt completedAt
	statistics { totalThoughts revisionCount averageThoughtLength }
	thoughts { thoughtNumber content revisesThoughtNumber metadata createdAt }`

// snapshot reads every field of a conversation. It replaces each node's id with its index, so that
// two copies compare equal.
func (u user) snapshot(id string) string {
	u.T.Helper()
	got := u.read(id, `title titleSource systemPrompt tags pinned archived metadata createdAt lastActivityAt dataSource { name }
		worldLine roots { id } bookmarks { label createdAt node { id } } sessions { nodes { `+sessionFields+` } }
		nodes { nodes { id kind role hidden pinned metadata createdAt children { id } currentVersion { createdAt }
			versions { status error author metadata createdAt usage { inputTokens outputTokens } thinkingSessions { createdAt } parts {
				__typename metadata ... on TextPart { text } ... on ReasoningPart { text } ... on DataPart { type data }
				... on ToolCall { callId name step input status output error } ... on Attachment { filename mediaType url }
			} } } }`)
	text, nodes := got.Raw, strs(got.Get("nodes.nodes.#.id"))
	for _, node := range nodes {
		// The path through a node shows which of its children was active last.
		text += u.read(id, fmt.Sprintf("messages(through: %q, last: 1) { nodes { id } }", node)).Raw
	}
	for place, node := range nodes {
		text = strings.ReplaceAll(text, node, fmt.Sprint("node ", place))
	}
	return text
}

func TestAnyConversationSurvivesExportAndImport(t *testing.T) {
	s, _ := setup(t)
	rapid.Check(t, func(t *rapid.T) {
		ada, bob := user{s.User("ada").WithT(t)}, user{s.User("bob").WithT(t)}
		editor := &randomEditor{user: ada, t: t, id: ada.NewConversation(V{
			"title": maybe(t, names), "systemPrompt": maybe(t, texts), "tags": rapid.SliceOfN(names, 0, 2).Draw(t, "tags"), "metadata": maybe(t, objects),
		})}
		for range rapid.IntRange(0, 16).Draw(t, "steps") {
			editor.step()
		}
		file := ada.export(editor.id, "V2")
		requirePlainV2(t, gjson.Parse(file))
		report := bob.mustImport(file, oneCreated)
		copied := report.Get("entries.0.conversation.id").String()

		require.Equal(t, "[]", report.Get("entries.0.warnings").Raw)
		require.Equal(t, ada.snapshot(editor.id), bob.snapshot(copied))
		require.Equal(t, file, bob.export(copied, "V2"))
		ada.mustImport(file, oneUnchanged)
	})
}

// requirePlainV2 checks what a reader that knows only V2 relies on.
func requirePlainV2(t *rapid.T, file gjson.Result) {
	nodes, parent := file.Get("nodes").Map(), ""
	for _, id := range strs(file.Get("worldLine")) {
		require.Equal(t, parent, nodes[id].Get("parent").String())
		parent = id
	}
	for id, node := range nodes {
		if parent := node.Get("parent").String(); parent == "" {
			require.Equal(t, id, file.Get("rootId").String())
		} else {
			require.Contains(t, strs(nodes[parent].Get("children")), id)
		}
		if node.Get("type").String() == "message" {
			message := node.Get("versions").Map()[node.Get("currentVersionId").String()].Get("message")
			require.Equal(t, node.Get("role").String(), message.Get("role").String())
			require.True(t, message.Get("content").Exists())
		}
	}
}

var (
	names   = rapid.SampledFrom([]any{"plain", "名前 🌿", "a\x00b", `"q" \u0000 ?`, "\uFDD00"})
	texts   = rapid.OneOf(names, rapid.Just[any](""), rapid.Just[any](`{"looks": "like JSON"}`), rapid.String().AsAny())
	objects = rapid.SampledFrom([]any{
		V{}, V{"k": nil, "n": 1.5, "a\x00": []any{"<&>"}}, V{"thoughtline": V{"parts": 1}},
		V{"v2": V{"extra": true}, "v2_message": V{"name": "n"}, "v2_usage": V{"cost": 2}}, V{"v2": V{"id": "clash"}}, V{"v2": "text"}, V{"v2": V{}},
	})
	values = rapid.OneOf(texts, objects, rapid.SampledFrom([]any{nil, 7, []any{}}))
)

func maybe(t *rapid.T, of *rapid.Generator[any]) any {
	return rapid.OneOf(rapid.Just[any](nil), of).Draw(t, "optional")
}

// randomEditor changes a conversation at random, through the API.
type randomEditor struct {
	user
	t  *rapid.T
	id string
}

func (e *randomEditor) flip() bool { return rapid.Bool().Draw(e.t, "flip") }

func (e *randomEditor) part(place int) V {
	t := e.t
	kind := rapid.SampledFrom([]string{"text", "text", "reasoning", "toolCall", "attachment", "data"}).Draw(t, "kind")
	part := V{"text": texts.Draw(t, "text")}
	switch kind {
	case "toolCall":
		part = V{"callId": fmt.Sprint("call", place), "name": names.Draw(t, "name"), "input": values.Draw(t, "input"), "error": maybe(t, texts)}
		if e.flip() {
			part["output"] = values.Draw(t, "output")
		}
	case "attachment":
		part = V{"filename": maybe(t, names), "mediaType": maybe(t, rapid.Just[any]("image/png")), "url": maybe(t, rapid.Just[any]("data:image/png;base64,AA"))}
	case "data":
		part = V{"type": names.Draw(t, "type"), "data": values.Draw(t, "data")}
	}
	part["metadata"] = maybe(t, objects)
	return V{kind: part}
}

func (e *randomEditor) message() V {
	parts := []V{}
	for place := range rapid.IntRange(0, 4).Draw(e.t, "parts") {
		parts = append(parts, e.part(place))
	}
	counts := rapid.IntRange(0, 9).AsAny()
	return V{
		"parts": parts, "author": maybe(e.t, names), "metadata": maybe(e.t, objects),
		"usage": V{"inputTokens": maybe(e.t, counts), "outputTokens": maybe(e.t, counts)},
	}
}

func (e *randomEditor) add(parent any, message V) string {
	role := rapid.SampledFrom([]string{"USER", "ASSISTANT", "SYSTEM"}).Draw(e.t, "role")
	return e.Must(`mutation($input: CreateBranchInput!) { createBranch(input: $input) { currentVersion { id } } }`,
		input(V{"conversationId": e.id, "parentId": parent, "role": role, "message": message})).Get("currentVersion.id").String()
}

func (e *randomEditor) step() {
	t := e.t
	nodes := e.read(e.id, "nodes { nodes { id versions { id } } }").Get("nodes.nodes").Array()
	if len(nodes) == 0 {
		e.add(nil, e.message())
		return
	}
	node := nodes[rapid.IntRange(0, len(nodes)-1).Draw(t, "node")]
	id, versions := node.Get("id").String(), strs(node.Get("versions.#.id"))
	switch step := rapid.SampledFrom(strings.Fields("version branch switch think bookmark branch root fail separate delete flag settle")).Draw(t, "step"); {
	case step == "root":
		e.add(nil, e.message())
	case step == "fail":
		e.Must(`mutation($input: FinishVersionInput!) { finishVersion(input: $input) { id } }`,
			input(V{"versionId": e.add(id, V{"content": "half", "streaming": true}), "status": "FAILED", "error": names.Draw(t, "error")}))
	case step == "separate":
		e.Must(`mutation($id: ID!) { appendSeparator(input: {conversationId: $id}) { id } }`, V{"id": e.id})
	case step == "switch":
		e.Must(apitest.SwitchWorldLine, V{"id": id})
	case step == "bookmark":
		e.Must(`mutation($id: ID!, $label: String) { setBookmark(nodeId: $id, label: $label) { label } }`,
			V{"id": id, "label": rapid.SampledFrom([]any{nil, "", "label"}).Draw(t, "label")})
	case step == "delete":
		e.Must(deleteNode, V{"id": id, "subtree": e.flip()})
	case step == "settle":
		e.Must(`mutation($id: ID!, $input: UpdateConversationInput!) { updateConversation(id: $id, input: $input) { id } }`,
			V{"id": e.id, "input": V{"pinned": e.flip(), "archived": e.flip()}})
	case step == "branch" || len(versions) == 0:
		e.add(id, e.message())
	case step == "flag":
		e.Must(`mutation($id: ID!, $input: UpdateNodeInput!) { updateNode(id: $id, input: $input) { id } }`,
			V{"id": id, "input": V{"hidden": e.flip(), "pinned": e.flip(), "metadata": objects.Draw(t, "metadata")}})
	case step == "version":
		e.Must(addVersion, input(V{"nodeId": id, "message": e.message()}))
		if e.flip() {
			e.Must(`mutation($id: ID!) { switchVersion(versionId: $id) { id } }`, V{"id": versions[0]})
		}
	default:
		e.think(versions[len(versions)-1])
	}
}

func (e *randomEditor) think(version string) {
	t := e.t
	session := e.NewSession(V{
		"versionId": version, "name": maybe(t, names), "problemStatement": maybe(t, texts), "agent": maybe(t, names),
		"jobId": maybe(t, names), "metadata": maybe(t, objects),
	})
	if e.flip() {
		e.Must(apitest.AddThought, input(V{"sessionId": session, "content": names.Draw(t, "thought"), "estimatedTotalThoughts": 3, "metadata": maybe(t, objects)}))
		e.Must(`mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { id } }`,
			input(V{"sessionId": session, "content": "Rather this.", "revisesThoughtNumber": 1}))
	}
	if e.flip() {
		e.Must(apitest.CompleteSession, V{"id": session, "answer": names.Draw(t, "answer")})
	} else if e.flip() {
		e.Must(`mutation($id: ID!) { abandonSession(id: $id, reason: "No time.") { id } }`, V{"id": session})
	}
}
