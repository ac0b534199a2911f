package agents_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func withIDs(count int, element func(i int) V) []V {
	batch := make([]V, count)
	for i := range batch {
		batch[i] = element(i)
		batch[i]["id"] = uuid.NewString()
	}
	return batch
}

func numberedThought(i int) V { return V{"content": fmt.Sprint("thought ", i+1)} }

func numberedMessage(i int) V {
	return V{"role": "USER", "message": V{"content": fmt.Sprint("message ", i+1)}}
}

func TestABatchOfThoughtsIsStoredInOrderAndOnce(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession()
	live := ada.Subscribe(`subscription { thoughtAdded { thought { content } } }`, nil)
	batch := withIDs(200, numberedThought)
	batch[2]["revisesThoughtNumber"], batch[3]["branch"], batch[3]["branchFromThoughtNumber"], batch[4]["estimatedTotalThoughts"] = 1, "b", 2, 7
	first := ada.think(id, batch...)
	assert.Equal(t, `[200,200,"thought 200"]`, first.Get("[#,199.thoughtNumber,199.content]").Raw)
	assert.Equal(t, strs(first.Get("#.content")), live.Take(200, "thought.content"))
	assert.JSONEq(t, `{"estimatedTotalThoughts":7,"statistics":{"totalThoughts":200,"revisionCount":1},"branches":[{"from":{"thoughtNumber":2}}]}`,
		ada.session(id, "estimatedTotalThoughts statistics { totalThoughts revisionCount } branches { from { thoughtNumber } }").Raw)
	assert.Equal(t, "[]", ada.Must(addThoughts, input(V{"sessionId": id, "thoughts": []V{}})).Raw)

	ada.failsAt(1, "ID_REUSED", addThoughts, input(V{"sessionId": id, "thoughts": append(withIDs(1, numberedThought), batch[5])}))
	ada.failsAt(0, "ID_REUSED", addThoughts, input(V{"sessionId": id, "thoughts": batch[:2]}))
	ada.Must(apitest.CompleteSession, V{"id": id, "answer": "done"})
	assert.Equal(t, first.Raw, ada.think(id, batch...).Raw)
	ada.Fails("INVALID_STATE", addThoughts, input(V{"sessionId": id, "thoughts": withIDs(1, numberedThought)}))
}

func TestOneBadThoughtRefusesItsBatch(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.ThoughtsPerSession = 3 })
	id, taken, good := ada.NewSession(), uuid.NewString(), numberedThought(0)
	start := ada.Cursor()
	fails := func(index int, code string, thoughts ...V) {
		t.Helper()
		ada.failsAt(index, code, addThoughts, input(V{"sessionId": id, "thoughts": thoughts}))
	}
	fails(1, "BAD_INPUT", good, V{"content": ""})
	fails(1, "BAD_INPUT", good, V{"content": "x", "revisesThoughtNumber": 2}, good)
	fails(2, "BAD_INPUT", good, good, V{"content": "x", "branch": "b", "branchFromThoughtNumber": 3})
	fails(1, "BAD_INPUT", good, V{"content": "x", "id": taken})
	fails(1, "BAD_INPUT", V{"content": "x", "id": taken}, V{"content": "x", "id": taken})
	fails(1, "ID_REUSED", V{"content": "x", "id": taken}, V{"content": "x", "id": id})
	fails(3, "LIMIT_EXCEEDED", good, good, good, good)
	ada.Fails("LIMIT_EXCEEDED", addThoughts, input(V{"sessionId": id, "thoughts": slices.Repeat([]V{good}, 1001)}))
	assert.Equal(t, start, ada.Cursor())
	assert.Equal(t, "[]", ada.session(id, "thoughts { id }").Get("thoughts").Raw)
}

func TestFullBatchesAndTheirRetriesAtOnce(t *testing.T) {
	_, ada := setup(t)
	var calls sync.WaitGroup
	for range 4 {
		id := ada.NewSession()
		batch := input(V{"sessionId": id, "thoughts": withIDs(1000, numberedThought)})
		for range 2 {
			calls.Go(func() {
				response, err := ada.Try(t.Context(), addThoughts, batch)
				assert.NoError(t, err)
				assert.EqualValues(t, 1000, response.Get("data.addThoughts.999.thoughtNumber").Int(), response.Get("errors").Raw)
			})
		}
	}
	calls.Wait()
}

func TestABatchOfMessagesIsStoredInOrderAndOnce(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewConversation()
	live := ada.Subscribe(anyEvent, V{"conversation": id})
	batch := withIDs(3, numberedMessage)
	batch[0]["createdAt"], batch[1]["externalId"] = "2020-01-02T03:04:05.678+01:00", "msg_1"
	request := input(V{"conversationId": id, "messages": batch, "expectedLeafId": nil})
	first := ada.Must(appendMessages, request)
	assert.Equal(t, first.Raw, ada.Must(appendMessages, request).Raw)
	assert.Equal(t, "[0,1,2]", first.Get("#.depth").Raw)
	for _, path := range []string{"0.createdAt", "0.currentVersion.createdAt"} {
		assert.Equal(t, time.Date(2020, 1, 2, 2, 4, 5, 678e6, time.UTC), first.Get(path).Time())
	}
	assert.Equal(t, []string{"NODE_ADDED", "NODE_ADDED", "NODE_ADDED", "CONVERSATION_UPDATED"}, live.Take(4, "kind"))
	assert.JSONEq(t, `{"title":"message 1","worldLine":`+first.Get("#.id").Raw+`}`, ada.read(id, "Conversation", "title worldLine").Raw)
	ada.awaitHits(t, 4, `query: "message"`)

	// Ids of versions alone make a batch safe to retry too.
	byVersion := input(V{"conversationId": id, "messages": []V{numberedMessage(3), {"role": "USER", "message": V{"id": uuid.NewString(), "content": "x"}}}})
	assert.Equal(t, ada.Must(appendMessages, byVersion).Raw, ada.Must(appendMessages, byVersion).Raw)
}

func TestOneBadMessageRefusesItsBatch(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.NodesPerConversation = 4 })
	id, good := ada.NewConversation(), numberedMessage(0)
	with := func(fields V) V { return input(good, fields)["input"].(V) }
	ada.Must(appendMessages, input(V{"conversationId": id, "messages": []V{with(V{"externalId": "taken"})}}))
	start := ada.Cursor()
	fails := func(index int, code string, messages ...V) {
		t.Helper()
		ada.failsAt(index, code, appendMessages, input(V{"conversationId": id, "messages": messages}))
	}
	fails(1, "BAD_INPUT", good, with(V{"role": "TOOL"}))
	fails(1, "BAD_INPUT", good, with(V{"message": V{}}))
	fails(1, "BAD_INPUT", good, with(V{"createdAt": time.Now().Add(time.Hour)}))
	fails(1, "BAD_INPUT", good, with(V{"createdAt": time.Time{}}))
	fails(1, "ID_REUSED", good, with(V{"externalId": "taken"}))
	fails(2, "ID_REUSED", with(V{"externalId": "twice"}), good, with(V{"externalId": "twice"}))
	fails(1, "ID_REUSED", good, with(V{"message": V{"id": id, "content": "x"}}))
	fails(1, "NOT_FOUND", good, with(V{"message": V{"parts": []V{{"attachment": V{"fileId": uuid.NewString()}}}}}))
	fails(3, "LIMIT_EXCEEDED", good, good, good, good)
	ada.Fails("STALE_LEAF", appendMessages, input(V{"conversationId": id, "messages": []V{good}, "expectedLeafId": nil}))
	assert.Equal(t, start, ada.Cursor())
}

func TestEnsureConversationMakesOne(t *testing.T) {
	s, ada := setup(t)
	const ensure = `mutation($input: CreateConversationInput!) { ensureConversation(input: $input) { id title } }`
	answers := make([]string, 8)
	var calls sync.WaitGroup
	for i := range answers {
		calls.Go(func() {
			response, err := ada.Try(t.Context(), ensure, input(V{"externalId": "thread_1", "id": uuid.NewString(), "title": fmt.Sprint(i)}))
			assert.NoError(t, err)
			answers[i] = response.Get("data.ensureConversation").Raw
		})
	}
	calls.Wait()
	assert.Equal(t, []string{ada.Must(`{ conversations { nodes { id title } } }`, nil).Get("nodes.0").Raw}, slices.Compact(answers))
	assert.NotEqual(t, answers[0], s.User("grace").Must(ensure, input(V{"externalId": "thread_1"})).Raw)
	ada.Fails("BAD_INPUT", ensure, input())
	ada.Fails("ID_REUSED", ensure, input(V{"externalId": "other", "id": ada.NewSession()}))
}

func TestEitherAllConversationsOfABatchGoOrNone(t *testing.T) {
	s, ada := setup(t)
	one, two, kept := ada.NewConversation(), ada.NewConversation(), ada.NewConversation()
	listed := func() []string { return strs(ada.Must(`{ conversations { nodes { id } } }`, nil).Get("nodes.#.id")) }
	ada.failsAt(2, "FORBIDDEN", deleteChats, V{"ids": []string{one, two, s.User("grace").NewConversation()}})
	ada.failsAt(1, "NOT_FOUND", deleteChats, V{"ids": []string{one, ada.NewSession()}})
	ada.Fails("LIMIT_EXCEEDED", deleteChats, V{"ids": slices.Repeat([]string{one}, 1001)})
	assert.Len(t, listed(), 3)
	ids := []string{one, uuid.NewString(), two, one}
	for range 2 {
		assert.Equal(t, ids, strs(ada.Must(deleteChats, V{"ids": ids})))
	}
	assert.Equal(t, []string{kept}, listed())
}
