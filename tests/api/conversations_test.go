package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	updateConversation = `mutation($id: ID!, $input: UpdateConversationInput!) { updateConversation(id: $id, input: $input) {
		title titleSource systemPrompt tags pinned archived metadata } }`
	deleteConversation = `mutation($id: ID!) { deleteConversation(id: $id) }`
	createDataSource   = `mutation($input: CreateDataSourceInput!) { createDataSource(input: $input) { id } }`
	updateDataSource   = `mutation($id: ID!, $input: UpdateDataSourceInput!) { updateDataSource(id: $id, input: $input) { name metadata } }`
	deleteDataSource   = `mutation($id: ID!, $all: Boolean) { deleteDataSource(id: $id, withConversations: $all) }`
)

func listConversations(ada *apitest.Client, arguments string) []string {
	ada.T.Helper()
	return strs(ada.Must(`{ conversations(first: 100, `+arguments+`) { nodes { id } } }`, nil).Get("nodes.#.id"))
}

func newDataSource(ada *apitest.Client, name string) string {
	ada.T.Helper()
	return ada.Must(createDataSource, input(V{"name": name})).Get("id").String()
}

func TestConversationsAreListedByActivity(t *testing.T) {
	_, ada := setup(t)
	a, b, c := ada.NewConversation(), ada.NewConversation(V{"tags": []string{"work", "sql"}}), ada.NewConversation()
	assert.Equal(t, []string{c, b, a}, listConversations(ada, ""))
	inA := ada.AppendMessage(a, "USER", "hello")
	ada.AppendMessage(b, "USER", "hello")
	assert.Equal(t, []string{b, a, c}, listConversations(ada, ""))
	ada.Must(addVersion, input(V{"nodeId": inA, "message": V{"content": "hi"}}))
	assert.Equal(t, []string{a, b, c}, listConversations(ada, ""))

	ada.Must(updateConversation, V{"id": c, "input": V{"title": "Renamed", "pinned": true}})
	assert.Equal(t, []string{a, b, c}, listConversations(ada, ""), "renaming and pinning are not activity")
	assert.Equal(t, []string{c}, listConversations(ada, "pinned: true"))
	assert.Equal(t, []string{b}, listConversations(ada, `tag: "sql"`))

	ada.Must(updateConversation, V{"id": a, "input": V{"archived": true}})
	assert.Equal(t, []string{b, c}, listConversations(ada, ""))
	assert.Equal(t, []string{a}, listConversations(ada, "archived: true"))
	assert.Equal(t, []string{a, b, c}, listConversations(ada, "archived: null"))

	cursor := ada.Must(`{ conversations(first: 1) { pageInfo { endCursor } } }`, nil).Get("pageInfo.endCursor").Raw
	assert.Equal(t, []string{c}, listConversations(ada, "after: "+cursor))
	for range 2 {
		assert.Equal(t, b, ada.Must(deleteConversation, V{"id": b}).String())
	}
	assert.Equal(t, []string{c}, listConversations(ada, ""))
}

func TestUpdatesDistinguishOmittedFromNull(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation(V{"title": "Mine", "systemPrompt": "Be brief.", "tags": []string{"a"}, "metadata": V{"x": 1, "y": 2}})
	revision := readConversation(ada, c, "revision").Get("revision").Int()
	assert.JSONEq(t, `{"title":"Mine","titleSource":"USER","systemPrompt":"Be brief.","tags":["a"],"pinned":true,"archived":false,"metadata":{"y":2,"z":3}}`,
		ada.Must(updateConversation, V{"id": c, "input": V{"pinned": true, "metadata": V{"x": nil, "z": 3}}}).Raw)
	ada.Must(updateConversation, V{"id": c, "input": V{"title": nil, "systemPrompt": nil, "tags": nil, "pinned": nil, "metadata": nil}})
	assert.JSONEq(t, `{"title":"New conversation","titleSource":"NONE","systemPrompt":null,"tags":[],"pinned":false,"archived":false,"metadata":{}}`,
		readConversation(ada, c, "title titleSource systemPrompt tags pinned archived metadata").Raw)
	assert.Equal(t, revision+2, readConversation(ada, c, "revision").Get("revision").Int())
}

func TestTitles(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	title := func() string {
		got := readConversation(ada, c, "title titleSource")
		return got.Get("titleSource").String() + " " + got.Get("title").String()
	}
	ada.AppendMessage(c, "SYSTEM", "Be brief.")
	ada.AppendMessage(c, "USER", " \n ")
	assert.Equal(t, "NONE New conversation", title())
	first := appendMessage(ada, c, "USER", V{"content": "  Which\ntables are\tlarge?"})
	ada.AppendMessage(c, "USER", strings.Repeat("word ", 100))
	assert.Equal(t, "EXCERPT Which tables are large?", title())

	ada.Must(updateConversation, V{"id": c, "input": V{"title": "Sizes"}})
	ada.AppendMessage(c, "USER", "more")
	assert.Equal(t, "USER Sizes", title())
	ada.Must(updateConversation, V{"id": c, "input": V{"title": nil}})
	assert.Equal(t, "EXCERPT Which tables are large?", title())

	ada.Must(updateVersion, V{"id": first.version, "input": V{"parts": []V{{"text": V{"text": "Redacted"}}}}})
	assert.Equal(t, "EXCERPT Redacted", title(), "overwritten text does not live on in the title")
	ada.Must(deleteNode, V{"id": first.node})
	assert.Equal(t, "EXCERPT "+strings.Repeat("word ", 11)+"word…", title())
}

func TestDataSourcesKeepConversationsApart(t *testing.T) {
	_, ada := setup(t)
	standard := ada.Must(`{ viewer { defaultDataSource { id } } }`, nil).Get("defaultDataSource.id").String()
	sales := newDataSource(ada, "sales")
	assert.Equal(t, sales, newDataSource(ada, "sales"))
	plain, inSales := ada.NewConversation(), ada.NewConversation(V{"dataSourceId": sales})

	assert.Equal(t, []string{inSales}, listConversations(ada, `dataSourceId: "`+sales+`"`))
	assert.Equal(t, []string{inSales, plain}, listConversations(ada, ""))
	sources := ada.Must(`{ dataSources { id conversations { totalCount nodes { id dataSource { id } } } } }`, nil)
	assert.Equal(t, []string{standard, sales}, strs(sources.Get("#.id")))
	assert.Equal(t, []string{plain, inSales}, strs(sources.Get("#.conversations.nodes.0.id")))
	assert.Equal(t, []string{standard, sales}, strs(sources.Get("#.conversations.nodes.0.dataSource.id")))
	assert.Equal(t, "[1,1]", sources.Get("#.conversations.totalCount").Raw)

	assert.JSONEq(t, `{"name":"crm","metadata":{"engine":"pg"}}`, ada.Must(updateDataSource, V{"id": sales, "input": V{"name": "crm", "metadata": V{"engine": "pg"}}}).Raw)
	ada.Fails("BAD_INPUT", updateDataSource, V{"id": standard, "input": V{"name": "crm"}})

	session := ada.NewSession(V{"versionId": appendMessage(ada, inSales, "ASSISTANT", V{"content": "x"}).version})
	ada.Fails("INVALID_STATE", deleteDataSource, V{"id": standard, "all": true})
	ada.Fails("INVALID_STATE", deleteDataSource, V{"id": sales})
	for range 2 {
		ada.Must(deleteDataSource, V{"id": sales, "all": true})
	}
	assert.Equal(t, []string{plain}, listConversations(ada, ""))
	ada.Fails("NOT_FOUND", sessionQuery("id"), V{"id": session})
}

func TestExternalIDs(t *testing.T) {
	s, ada := setup(t)
	const byExternalID = `query($id: String!) { conversationByExternalId(externalId: $id) { id nodeByExternalId(externalId: "m1") { id } } }`
	c := ada.NewConversation(V{"externalId": "chat-1"})
	first := input(V{"conversationId": c, "externalId": "m1", "role": "USER", "message": V{"content": "hi"}})
	node := ada.Must(apitest.AppendMessage, first).Get("id").String()

	found := ada.Must(byExternalID, V{"id": "chat-1"})
	assert.Equal(t, []string{c, node}, []string{found.Get("id").String(), found.Get("nodeByExternalId.id").String()})
	assert.Equal(t, "null", ada.Must(byExternalID, V{"id": "chat-2"}).Raw)
	ada.Fails("ID_REUSED", apitest.CreateConversation, input(V{"externalId": "chat-1"}))
	ada.Fails("ID_REUSED", apitest.AppendMessage, first)

	grace := s.User("grace")
	assert.Equal(t, "null", grace.Must(byExternalID, V{"id": "chat-1"}).Raw)
	grace.NewConversation(V{"externalId": "chat-1"})
}

func TestEverythingSurvivesARestart(t *testing.T) {
	s, ada := setup(t)
	c := ada.NewConversation()
	root := ada.AppendMessage(c, "USER", "Which tables?")
	reply := appendMessage(ada, c, "ASSISTANT", V{"parts": []V{{"toolCall": V{"callId": "1", "name": "query", "output": V{"rows": [][]any{{1, "a"}}}}}}})
	ada.AddThought(ada.NewSession(V{"versionId": reply.version}), "List them.")
	ada.Must(setBookmark, V{"id": reply.node})
	ada.CreateBranch(c, root, "Or views?")
	const everything = `title worldLine lastActivityAt bookmarks { node { id } }
		nodes { nodes { id parentId versions { content toolCalls { output } thinkingSessions { thoughts { content } } } } }`
	before := readConversation(ada, c, everything).Raw

	s.Stop()
	assert.JSONEq(t, before, readConversation(s.Replica().User("ada"), c, everything).Raw)
}
