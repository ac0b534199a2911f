package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func assertLimit(ada *apitest.Client, limit int, query string, variables V) {
	ada.T.Helper()
	failure := ada.Fails("LIMIT_EXCEEDED", query, variables)
	assert.EqualValues(ada.T, limit, failure.Get("extensions.limit").Int(), failure.Raw)
	assert.Contains(ada.T, failure.Get("message").String(), fmt.Sprint(limit))
}

func nestedJSON(levels int) json.RawMessage {
	return json.RawMessage(strings.Repeat(`{"a":`, levels) + "1" + strings.Repeat("}", levels))
}

// repeated formats count copies of a format, giving it the index and the next index as arguments.
func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+" ", i, i+1)
	}
	return text.String()
}

func TestSizesAtAndPastTheirLimits(t *testing.T) {
	_, ada := setup(t)
	w := newFixture(ada)
	characters := func(count int) string { return strings.Repeat("🙂", count-1) + "\x00" }
	for _, c := range []struct {
		limit int
		query string
		sized func(size int) V
	}{
		{10_000, apitest.AddThought, func(n int) V { return input(V{"sessionId": w.session, "content": characters(n)}) }},
		{255, apitest.CreateSession, func(n int) V { return input(V{"name": characters(n)}) }},
		{255, apitest.CreateConversation, func(n int) V { return input(V{"title": characters(n)}) }},
		{255, apitest.CreateConversation, func(n int) V { return input(V{"externalId": characters(n)}) }},
		{255, createDataSource, func(n int) V { return input(V{"name": characters(n)}) }},
		{255, setBookmark, func(n int) V { return V{"id": w.node, "label": characters(n)} }},
		{100, apitest.CreateConversation, func(n int) V { return input(V{"tags": numbersUpTo(n)}) }},
		{64, apitest.CreateSession, func(n int) V { return input(V{"metadata": nestedJSON(n)}) }},
		{64, addVersion, func(n int) V {
			return input(V{"nodeId": w.node, "message": V{"parts": []V{{"data": V{"type": "t", "data": nestedJSON(n)}}}}})
		}},
		{256 << 10, apitest.CreateSession, func(n int) V { return input(V{"metadata": V{"k": strings.Repeat("x", n-len(`{"k":""}`))}}) }},
		{8 << 20, addVersion, func(n int) V { return input(V{"nodeId": w.node, "message": V{"content": strings.Repeat("x", n)}}) }},
		{1000, `query($n: Int) { sessions(first: $n) { totalCount } }`, func(n int) V { return V{"n": n} }},
		{1000, `query($n: Int) { conversations { nodes { messages(last: $n) { totalCount } } } }`, func(n int) V { return V{"n": n} }},
	} {
		ada.Data(c.query, c.sized(c.limit))
		assertLimit(ada, c.limit, c.query, c.sized(c.limit+1))
	}

	half := strings.Repeat("x", 200<<10)
	ada.Must(updateNode, V{"id": w.node, "input": V{"metadata": V{"a": half}}})
	assertLimit(ada, 256<<10, updateNode, V{"id": w.node, "input": V{"metadata": V{"b": half}}})
	assertLimit(ada, 256<<10, apitest.CreateSession, input(V{"metadata": json.RawMessage(`{"n":[` + strings.Repeat("1e400,", 1000) + `0]}`)}))
	large := V{"text": V{"text": strings.Repeat("x", 5<<20)}}
	assertLimit(ada, 8<<20, addVersion, input(V{"nodeId": w.node, "message": V{"parts": []V{large, large}}}))
}

func TestCostlyRequestsAreRefusedBeforeTheyRun(t *testing.T) {
	s, ada := setup(t)
	ada.Must(viewer, nil)
	before := s.Metric("thoughtline_database_statements_total", `pool="reads"`)
	deep := func(levels int) string {
		return `{ conversations { nodes { leaf {` + strings.Repeat(" parent {", levels-4) + " id" + strings.Repeat(" }", levels)
	}
	assertLimit(ada, 20, deep(21), nil)
	assertLimit(ada, 20, deep(2000), nil)
	assertLimit(ada, 1500, "{"+repeated(3000, "a%[1]d: cursor")+"}", nil)
	assertLimit(ada, 20_000, "{"+repeated(50_000, "a%[1]d: cursor")+"}", nil)
	assertLimit(ada, 1500, "{ ...F0 } fragment F60 on Query { cursor } "+repeated(60, "fragment F%d on Query { ...F%[2]d ...F%[2]d }"), nil)
	assertLimit(ada, 6000, "query A { ...F0 } fragment F900 on Query { cursor } "+repeated(900, "fragment F%d on Query { ...F%d }"), nil)
	assertLimit(ada, 100_000, "{"+repeated(700, `a: node(id: "%[1]d") { id }`)+"}", nil)
	assertLimit(ada, 32<<20, "query($t: String) {"+repeated(40, "a%[1]d: conversations(tag: $t) { totalCount }")+"}", V{"t": strings.Repeat("x", 1<<20)})
	assertLimit(ada, 64, apitest.CreateSession, input(V{"metadata": nestedJSON(5000)}))
	assertLimit(ada, 1_000_000, apitest.CreateSession, input(V{"metadata": json.RawMessage(`[` + strings.Repeat("0,", 1_000_000) + `0]`)}))
	assert.LessOrEqual(t, len(ada.Do("{"+repeated(1000, "nope%[1]d")+"}", nil).Get("errors").Array()), 20)
	assert.Less(t, len(ada.Do("{ "+strings.Repeat("x", 1<<20)+" }", nil).Raw), 1000, "an error does not echo the request")
	assert.Equal(t, before, s.Metric("thoughtline_database_statements_total", `pool="reads"`))

	ada.Must(deep(20), nil)
	assert.Contains(t, strs(ada.Must(introspection.Query, nil).Get("types.#.name")), "ThinkingSession")
}

func TestOrdinaryLargeQueriesPassAndCyclesDoNot(t *testing.T) {
	s, ada := setup(t)
	for range 49 {
		ada.AppendMessage(ada.NewConversation(), "USER", "hello")
	}
	c := ada.NewConversation()
	parts := V{"parts": []V{{"reasoning": V{"text": "hm"}}, {"toolCall": V{"callId": "a", "name": "n", "output": 1}}, {"text": V{"text": strings.Repeat("x", 500)}}}}
	hundred := "mutation($input: AppendMessageInput!) {" + repeated(100, "m%[1]d: appendMessage(input: $input) { id }") + "}"
	for range 10 {
		ada.Data(hundred, input(V{"conversationId": c, "role": "ASSISTANT", "message": parts}))
	}
	const messageFields = `nodes { id role siblingIds createdAt currentVersion { id content author parts { id index metadata
		... on TextPart { text } ... on ReasoningPart { text } ... on ToolCall { name input output status } } } }`
	assert.Len(t, readConversation(ada, c, `messages(last: 1000) { `+messageFields+` }`).Get("messages.nodes").Array(), 1000)
	assert.Len(t, ada.Must(`{ conversations { nodes { title messages { `+messageFields+` } } } }`, nil).Get("nodes").Array(), 50)

	limited := s.Replica(func(c *server.Config) { c.Limits.ResponseObjects, c.Limits.ResponseBytes = 5000, 4<<20 }).User("ada")
	const page = `messages(last: 1000) { nodes {`
	billion := conversationQuery(page + ` conversation { ` + page + ` conversation { ` + page + ` id } } } } } } } }`)
	assertLimit(limited, 5000, billion, V{"id": c})
	assert.Equal(t, 1, len(limited.Do(billion, V{"id": c}).Get("errors").Array()))
	assertLimit(limited, 4<<20, conversationQuery(page+` conversation { worldLine } } }`), V{"id": c})
	assertLimit(limited, 4<<20, conversationQuery(page+` currentVersion { `+repeated(20, "c%[1]d: content")+` } } }`), V{"id": c})
	assertLimit(limited, 4<<20, `query($t: String!) { conversations { nodes { nodeByExternalId(externalId: $t) { id } } } }`, V{"t": strings.Repeat("x", 1<<20)})
	ada.Fails("BAD_INPUT", `query($id: ID) { conversations { nodes { messages(through: $id) { totalCount } } } }`, V{"id": worldLine(ada, c)[0]})

	live := limited.Subscribe(`subscription { events { ... on NodeAdded { node { conversation { `+page+` conversation { worldLine } } } } } } } }`, nil)
	ada.AppendMessage(c, "USER", "too much to send")
	live.Fails("LIMIT_EXCEEDED")
}

func TestAnOperationThatTakesTooLongEnds(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	_, err := pgtest.Connect(t, s.Config.DatabaseURL).Exec(t.Context(), `BEGIN; SELECT FROM thinking_sessions FOR UPDATE`)
	assert.NoError(t, err)
	shortTimeout := s.Replica(func(c *server.Config) { c.Limits.OperationTime = 100 * time.Millisecond }).User("ada")
	assert.Contains(t, shortTimeout.Fails("UNAVAILABLE", deleteSession, V{"id": session}).Get("message").String(), "longer than 100ms")
}

func TestTheRateLimit(t *testing.T) {
	s, ada := setup(t, func(c *server.Config) { c.RateLimit = 0.001 })
	ada.Must(viewer, nil)
	response := ada.Do(viewer, nil)
	assert.Equal(t, "RATE_LIMITED", response.Code())
	assert.Equal(t, http.StatusTooManyRequests, response.Status)
	assert.Greater(t, response.Get("errors.0.extensions.retryAfterSeconds").Int(), int64(900))
	assert.Equal(t, response.Get("errors.0.extensions.retryAfterSeconds").String(), response.Header.Get("Retry-After"))
	ada.Subscribe(thoughtAdded, nil).Fails("RATE_LIMITED")
	s.User("grace").Must(viewer, nil)
}
