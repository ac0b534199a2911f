package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestBadInputNamesItsFieldAndChangesNothing(t *testing.T) {
	_, ada := setup(t)
	w := newFixture(ada)
	elsewhere := ada.AppendMessage(ada.NewConversation(), "USER", "elsewhere")
	separator := ada.Must(appendSeparator, input(V{"conversationId": w.conversation})).Get("id").String()
	sessionCursor := ada.Must(`{ sessions { pageInfo { endCursor } } }`, nil).Get("pageInfo.endCursor").Raw
	thought := func(fields V) V { return input(V{"sessionId": w.session, "content": "x"}, fields) }
	message := func(fields V) V {
		return input(V{"conversationId": w.conversation, "role": "USER", "message": V{"content": "x"}}, fields)
	}
	parts := func(parts ...V) V { return message(V{"message": V{"parts": parts}}) }
	call := V{"toolCall": V{"callId": "same", "name": "n"}}
	inConversation := V{"id": w.conversation}
	before := snapshot(ada)

	for _, c := range []struct {
		field, query string
		variables    V
	}{
		{"id", `{ session(id: "42") { id } }`, nil},
		{"id", `{ node(id: 42) { id } }`, nil},
		{"sessionId", apitest.AddThought, thought(V{"sessionId": "'; DROP TABLE thoughts; --"})},
		{"id", apitest.AddThought, thought(V{"id": "00000000-0000-0000-0000-000000000000"})},
		{"content", apitest.AddThought, thought(V{"content": ""})},
		{"content", apitest.AddThought, thought(V{"content": 5})},
		{"content", apitest.AddThought, thought(V{"content": nil})},
		{"estimatedTotalThoughts", apitest.AddThought, thought(V{"estimatedTotalThoughts": 0})},
		{"estimatedTotalThoughts", apitest.AddThought, thought(V{"estimatedTotalThoughts": 1 << 40})},
		{"metadata", apitest.AddThought, thought(V{"metadata": []int{1}})},
		{"metadata", apitest.AddThought, thought(V{"metadata": V{"n": json.Number("1e401")}})},
		{"metadata", apitest.AddThought, thought(V{"metadata": V{"n": json.Number("1e-99999999999999999999")}})},
		{"metadata", apitest.AddThought, thought(V{"metadata": V{"n": json.Number("0." + strings.Repeat("1", 20_000))}})},
		{"revisesThoughtNumber", reviseThought, thought(V{"revisesThoughtNumber": 2})},
		{"revisesThoughtNumber", reviseThought, thought(V{"revisesThoughtNumber": 0})},
		{"finalAnswer", apitest.CompleteSession, V{"id": w.session, "answer": ""}},
		{"finalAnswer", completeJob, V{"job": "job", "answer": ""}},
		{"jobId", apitest.CreateSession, input(V{"jobId": "a", "metadata": V{"crew_job_id": "b"}})},
		{"metadata", apitest.CreateSession, input(V{"metadata": V{"crew_job_id": V{}}})},
		{"parentId", apitest.CreateBranch, message(V{"parentId": elsewhere})},
		{"role", apitest.AppendMessage, message(V{"role": "TOOL"})},
		{"role", apitest.AppendMessage, message(V{"role": "user"})},
		{"message", apitest.AppendMessage, message(V{"message": V{}})},
		{"message", apitest.AppendMessage, message(V{"message": V{"content": "x", "parts": []V{}}})},
		{"inputTokens", apitest.AppendMessage, message(V{"message": V{"content": "x", "usage": V{"inputTokens": -1}}})},
		{"parts", apitest.AppendMessage, parts(V{})},
		{"parts", apitest.AppendMessage, parts(V{"text": V{"text": "a"}, "reasoning": V{"text": "b"}})},
		{"callId", apitest.AppendMessage, parts(call, call)},
		{"nodeId", addVersion, input(V{"nodeId": separator, "message": V{"content": "x"}})},
		{"pinned", updateNode, V{"id": separator, "input": V{"pinned": true}}},
		{"title", updateConversation, V{"id": w.conversation, "input": V{"title": " ", "pinned": true}}},
		{"tags", apitest.CreateConversation, input(V{"tags": []string{""}})},
		{"name", createDataSource, input(V{"name": ""})},
		{"name", updateDataSource, V{"id": w.source, "input": V{"name": nil}}},
		{"first", `{ sessions(first: -1) { totalCount } }`, nil},
		{"offset", `{ sessions(offset: -1) { totalCount } }`, nil},
		{"offset", `{ sessions(offset: 1, after: ` + sessionCursor + `) { totalCount } }`, nil},
		{"after", `{ sessions(after: "damaged") { totalCount } }`, nil},
		{"after", `{ sessions(after: "c3________________________________") { totalCount } }`, nil},
		{"after", `{ conversations(after: ` + sessionCursor + `) { totalCount } }`, nil},
		{"first", `{ conversations(first: -1) { totalCount } }`, nil},
		{"last", conversationQuery(`messages(last: -1) { totalCount }`), inConversation},
		{"last", conversationQuery(`messages(first: 1, last: 1) { totalCount }`), inConversation},
		{"before", conversationQuery(`messages(before: "") { totalCount }`), inConversation},
		{"through", conversationQuery(`messages(through: "` + elsewhere + `") { totalCount }`), inConversation},
		{"first", conversationQuery(`leaves(first: -1) { totalCount }`), inConversation},
		{"index", conversationQuery(`messageAt(index: -1) { id }`), inConversation},
		{"size", conversationQuery(`context(size: -1) { nodes { id } }`), inConversation},
		{"last", sessionQuery(`thoughts(last: -1) { id }`), V{"id": w.session}},
	} {
		failure := ada.Fails("BAD_INPUT", c.query, c.variables)
		assert.Equal(t, c.field, failure.Get("extensions.field").String(), failure.Raw)
		assert.EqualValues(t, 400, failure.Get("extensions.status").Int())
		assert.NotRegexp(t, `SQL|pgx|bun|strconv|json\.|models\.`, failure.Get("message").String())
	}
	for _, query := range []string{`{ viewer {`, `{ nope }`, `{ ...F } fragment F on Query { ...F }`, `query A { cursor } query B { cursor }`} {
		ada.Fails("BAD_INPUT", query, nil)
	}
	assert.Equal(t, "after", ada.Subscribe(thoughtAdded, V{"after": "damaged"}).Fails("BAD_INPUT").Get("extensions.field").String())
	assert.JSONEq(t, before, snapshot(ada))
}

func TestAnInternalErrorIsLoggedAndNotShown(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	pgtest.Exec(t, s.Config.DatabaseURL, `ALTER TABLE thoughts ADD CONSTRAINT planted CHECK (thought_content::int > 0)`)

	response := ada.Do(apitest.AddThought, input(V{"sessionId": session, "content": "confidential"}))
	assert.Equal(t, "INTERNAL", response.Code())
	assert.NotRegexp(t, `SQL|integer|confidential`, response.Raw)
	id := response.Header.Get("X-Request-Id")
	assert.Equal(t, id, response.Get("errors.0.extensions.requestId").String())
	assert.Regexp(t, `"msg":"internal error","error":"add a thought: SQLSTATE 22P02[^\n]*`+id, s.Log.String())
	assert.NotContains(t, s.Log.String(), "confidential")
}
