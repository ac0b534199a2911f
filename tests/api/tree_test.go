package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	appendSeparator  = `mutation($input: AppendSeparatorInput!) { appendSeparator(input: $input) { id kind role versionCount currentVersion { id } versions { id } } }`
	updateNode       = `mutation($id: ID!, $input: UpdateNodeInput!) { updateNode(id: $id, input: $input) { hidden pinned metadata } }`
	deleteNode       = `mutation($id: ID!, $subtree: Boolean) { deleteNode(id: $id, subtree: $subtree) { deletedNodeIds conversation { worldLine } } }`
	setBookmark      = `mutation($id: ID!, $label: String) { setBookmark(nodeId: $id, label: $label) { label createdAt node { id } } }`
	removeBookmark   = `mutation($id: ID!) { removeBookmark(nodeId: $id) { bookmarks { node { id } } } }`
	forkConversation = `mutation($input: ForkConversationInput!) { forkConversation(input: $input) { id } }`
)

func conversationQuery(fields string) string {
	return `query($id: ID!) { conversation(id: $id) { ` + fields + ` } }`
}

func readConversation(ada *apitest.Client, conversation, fields string) gjson.Result {
	ada.T.Helper()
	return ada.Must(conversationQuery(fields), V{"id": conversation})
}

func readNode(ada *apitest.Client, id, fields string) gjson.Result {
	ada.T.Helper()
	return ada.Must(`query($id: ID!) { node(id: $id) { ... on ChatNode { `+fields+` } } }`, V{"id": id})
}

func worldLine(ada *apitest.Client, conversation string) []string {
	ada.T.Helper()
	return strs(readConversation(ada, conversation, "worldLine").Get("worldLine"))
}

// message holds the ids of a node and of its current version.
type message struct{ node, version string }

func appendMessage(ada *apitest.Client, conversation, role string, content V) message {
	ada.T.Helper()
	node := ada.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": role, "message": content}))
	return message{node.Get("id").String(), node.Get("currentVersion.id").String()}
}

func TestBranchingKeepsTheOriginalPath(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	assert.JSONEq(t, `{"worldLine":[],"leaf":null,"roots":[],"messages":{"totalCount":0,"nodes":[]}}`,
		readConversation(ada, c, "worldLine leaf { id } roots { id } messages { totalCount nodes { id } }").Raw)
	question, answer, followUp := ada.AppendMessage(c, "USER", "Which tea?"), ada.AppendMessage(c, "ASSISTANT", "Assam."), ada.AppendMessage(c, "USER", "Why?")
	other := ada.CreateBranch(c, question, "Or coffee?")

	tree := readConversation(ada, c, `worldLine leaf { id } roots { id children { id onWorldLine depth siblingIds parent { id } } }
		messages { nodes { role currentVersion { content } } } nodes { totalCount nodes { id } } leaves { totalCount nodes { id } }
		second: messageAt(index: 1) { id } third: messageAt(index: 2) { id }`)
	assert.Equal(t, []string{question, other}, strs(tree.Get("worldLine")))
	assert.Equal(t, other, tree.Get("leaf.id").String())
	assert.Equal(t, []string{"Which tea?", "Or coffee?"}, strs(tree.Get("messages.nodes.#.currentVersion.content")))
	assert.Equal(t, []string{answer, other}, strs(tree.Get("roots.0.children.#.id")))
	assert.Equal(t, []string{answer, other}, strs(tree.Get("roots.0.children.1.siblingIds")))
	assert.Equal(t, []string{question, question}, strs(tree.Get("roots.0.children.#.parent.id")))
	assert.Equal(t, "[false,true]", tree.Get("roots.0.children.#.onWorldLine").Raw)
	assert.Equal(t, []string{question, answer, followUp, other}, strs(tree.Get("nodes.nodes.#.id")))
	assert.Equal(t, []string{followUp, other}, strs(tree.Get("leaves.nodes.#.id")))
	assert.EqualValues(t, 4, tree.Get("nodes.totalCount").Int())
	assert.EqualValues(t, 2, tree.Get("leaves.totalCount").Int())
	assert.Equal(t, other, tree.Get("second.id").String())
	assert.Equal(t, "null", tree.Get("third").Raw)

	assert.Equal(t, []string{question, answer, followUp}, strs(ada.Must(apitest.SwitchWorldLine, V{"id": answer}).Get("worldLine")))
}

func TestSwitchingFollowsTheChildrenThatWereActiveLast(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	root, first := ada.AppendMessage(c, "USER", "root"), ada.AppendMessage(c, "ASSISTANT", "first")
	middle := ada.CreateBranch(c, root, "middle")
	ada.CreateBranch(c, root, "last")
	ada.Must(apitest.SwitchWorldLine, V{"id": middle})
	secondRoot := ada.CreateBranch(c, nil, "another beginning")

	assert.Equal(t, []string{secondRoot}, worldLine(ada, c))
	assert.Equal(t, []string{root, secondRoot}, strs(readNode(ada, secondRoot, "siblingIds").Get("siblingIds")))
	assert.Equal(t, []string{root, middle}, strs(ada.Must(apitest.SwitchWorldLine, V{"id": root}).Get("worldLine")))
	assert.Equal(t, []string{root, first}, strs(ada.Must(apitest.SwitchWorldLine, V{"id": first}).Get("worldLine")))
}

func TestDeletingANodeLiftsItsChildrenIntoItsPlace(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	root, before := ada.AppendMessage(c, "USER", "root"), ada.AppendMessage(c, "ASSISTANT", "before")
	target := ada.CreateBranch(c, root, "doomed")
	after := ada.CreateBranch(c, root, "after")
	left, right := ada.CreateBranch(c, target, "left"), ada.CreateBranch(c, target, "right")
	leaf := ada.AppendMessage(c, "ASSISTANT", "leaf")

	deleted := ada.Must(deleteNode, V{"id": target})
	assert.Equal(t, []string{target}, strs(deleted.Get("deletedNodeIds")))
	assert.Equal(t, []string{root, right, leaf}, strs(deleted.Get("conversation.worldLine")))
	assert.Equal(t, []string{before, left, right, after}, strs(readNode(ada, root, "children { id }").Get("children.#.id")))
	assert.EqualValues(t, 2, readNode(ada, leaf, "depth").Get("depth").Int())
	assert.JSONEq(t, `{"deletedNodeIds":[],"conversation":null}`, ada.Must(deleteNode, V{"id": target}).Raw)
}

func TestDeletingASubtreeTakesItsBookmarksAndSessions(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	root, kept := ada.AppendMessage(c, "USER", "root"), ada.AppendMessage(c, "ASSISTANT", "kept")
	target := ada.CreateBranch(c, root, "doomed")
	reply := appendMessage(ada, c, "ASSISTANT", V{"content": "reply"})
	session := ada.NewSession(V{"versionId": reply.version})
	thought := ada.AddThought(session, "why")
	ada.Must(setBookmark, V{"id": reply.node})

	deleted := ada.Must(deleteNode, V{"id": target, "subtree": true})
	assert.Equal(t, []string{target, reply.node}, strs(deleted.Get("deletedNodeIds")))
	assert.Equal(t, []string{root, kept}, strs(deleted.Get("conversation.worldLine")))
	assert.Equal(t, "[]", readConversation(ada, c, "bookmarks { label }").Get("bookmarks").Raw)
	for _, id := range []string{reply.node, reply.version, session, thought} {
		ada.Fails("NOT_FOUND", `query($id: ID!) { node(id: $id) { id } }`, V{"id": id})
	}

	assert.Empty(t, strs(ada.Must(deleteNode, V{"id": root, "subtree": true}).Get("conversation.worldLine")))
	again := ada.AppendMessage(c, "USER", "again")
	assert.Equal(t, []string{again}, worldLine(ada, c))
}

func TestBookmarks(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	root, reply := ada.AppendMessage(c, "USER", "root"), ada.AppendMessage(c, "ASSISTANT", "reply")
	made := ada.Must(setBookmark, V{"id": reply, "label": "good"})
	grown := ada.AppendMessage(c, "USER", "grown")
	ada.Must(apitest.CreateBranch, input(V{"conversationId": c, "parentId": root, "role": "USER", "message": V{"content": "b"}, "bookmarkPrevious": true}))
	ada.Must(setBookmark, V{"id": root})

	assert.Equal(t, "good", ada.Must(setBookmark, V{"id": reply}).Get("label").String(), "a label that is left out stays")
	renamed := ada.Must(setBookmark, V{"id": reply, "label": "best"})
	assert.Equal(t, made.Get("createdAt").String(), renamed.Get("createdAt").String())
	bookmarks := readConversation(ada, c, "bookmarks { label node { id } }").Get("bookmarks")
	assert.Equal(t, []string{reply, grown, root}, strs(bookmarks.Get("#.node.id")))
	assert.Equal(t, `["best",null,null]`, bookmarks.Get("#.label").Raw)
	assert.Equal(t, "null", ada.Must(setBookmark, V{"id": reply, "label": nil}).Get("label").Raw)

	assert.Equal(t, []string{root, reply, grown}, strs(ada.Must(apitest.SwitchWorldLine, V{"id": reply}).Get("worldLine")), "the thread opens however far it has grown")
	for range 2 {
		assert.Equal(t, []string{grown, root}, strs(ada.Must(removeBookmark, V{"id": reply}).Get("bookmarks.#.node.id")))
	}
	assert.Equal(t, "null", readNode(ada, reply, "bookmark { label }").Get("bookmark").Raw)
}

func TestForkingCopiesOnePath(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation(V{"systemPrompt": "Be brief.", "tags": []string{"tea"}, "externalId": "original"})
	root := ada.AppendMessage(c, "USER", "Which tea?")
	reply := appendMessage(ada, c, "ASSISTANT", V{"content": "Assam."})
	ada.Must(addVersion, input(V{"nodeId": reply.node, "message": V{"content": "Sencha."}}))
	ada.Must(switchVersion, V{"id": reply.version})
	ada.Must(updateNode, V{"id": root, "input": V{"pinned": true}})
	ada.Must(setBookmark, V{"id": reply.node, "label": "here"})
	ada.NewSession(V{"versionId": reply.version})
	ada.AppendMessage(c, "USER", "beyond the fork")
	ada.CreateBranch(c, root, "another branch")

	copied := ada.Must(forkConversation, input(V{"nodeId": reply.node})).Get("id").String()
	ada.Must(deleteConversation, V{"id": c})
	ada.AppendMessage(copied, "USER", "and on")
	assert.JSONEq(t, `{"title":"Which tea?","systemPrompt":"Be brief.","tags":["tea"],"externalId":null,
		"bookmarks":[{"label":"here","node":{"depth":1}}],"sessions":{"totalCount":0},"nodes":{"totalCount":3},"messages":{"nodes":[
		{"pinned":true,"versions":[{"content":"Which tea?","isCurrent":true}]},
		{"pinned":false,"versions":[{"content":"Assam.","isCurrent":true},{"content":"Sencha.","isCurrent":false}]},
		{"pinned":false,"versions":[{"content":"and on","isCurrent":true}]}]}}`,
		readConversation(ada, copied, `title systemPrompt tags externalId bookmarks { label node { depth } } sessions { totalCount } nodes { totalCount }
			messages { nodes { pinned versions { content isCurrent } } }`).Raw)

	named := ada.Must(forkConversation, input(V{"nodeId": worldLine(ada, copied)[0], "title": "Mine"})).Get("id").String()
	assert.JSONEq(t, `{"title":"Mine","titleSource":"USER"}`, readConversation(ada, named, "title titleSource").Raw)
}

func TestExpectedLeaf(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	expecting := func(leaf any) V {
		return input(V{"conversationId": c, "role": "USER", "message": V{"content": "hi"}, "expectedLeafId": leaf})
	}
	assert.Equal(t, "null", ada.Fails("STALE_LEAF", apitest.AppendMessage, expecting(c)).Get("extensions.leafId").Raw)
	first := ada.Must(apitest.AppendMessage, expecting(nil)).Get("id").String()
	second := ada.Must(apitest.AppendMessage, expecting(first)).Get("id").String()
	for _, stale := range []any{nil, first} {
		failure := ada.Fails("STALE_LEAF", apitest.AppendMessage, expecting(stale))
		assert.Equal(t, second, failure.Get("extensions.leafId").String())
		assert.EqualValues(t, 409, failure.Get("extensions.status").Int())
	}
	assert.Equal(t, []string{first, second}, worldLine(ada, c))
}
