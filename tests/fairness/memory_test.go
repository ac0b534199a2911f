package fairness_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const (
	contents     = `messages { nodes { currentVersion { content } } }`
	readContents = `query($id: ID!) { conversation(id: $id) { ` + contents + ` } }`
	replayNodes  = `subscription($after: Cursor) { events(after: $after, kinds: [NODE_ADDED]) { ... on NodeAdded { node { currentVersion { content } } } } }`
)

// sizable is too large to go uncounted, and small enough for a user's share of smallBudget.
var sizable = strings.Repeat("word ", 20_000)

func appending(conversation, content string) V {
	return apitest.Input(V{"conversationId": conversation, "role": "USER", "message": V{"content": content}})
}

func TestWorkWaitsForItsOwnUsersMemoryOnly(t *testing.T) {
	const addAndRead = `mutation($input: AppendMessageInput!) { appendMessage(input: $input) { conversation { ` + contents + ` } } }`
	for name, c := range map[string]struct {
		query     string
		variables func(conversation string) V
		// path leads to wanted in the response, and the conversation ends up with that many messages.
		path, wanted string
		messages     int
	}{
		"a request": {
			`mutation($input: AppendMessageInput!) { appendMessage(input: $input) { depth } }`,
			func(id string) V { return appending(id, sizable) }, "depth", "1", 2,
		},
		"a response": {readContents, func(id string) V { return V{"id": id} }, "messages.nodes.0.currentVersion.content", sizable, 1},
		"a mutation's response": {
			addAndRead, func(id string) V { return appending(id, "Short") }, "conversation.messages.nodes.0.currentVersion.content", sizable, 2,
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := setup(t, withSmallBudget)
			adas, bobs := f.ada.NewConversation(), f.bob.NewConversation()
			f.ada.AppendMessage(adas, "USER", sizable)
			release := f.holdMemory()
			finish := f.startAsAda(1, c.query, c.variables(adas))
			f.await("waiting", "memory", 1, `reason="user_share"`)

			f.bob.AppendMessage(bobs, "USER", sizable)
			assert.Equal(t, c.wanted, f.bob.Must(c.query, c.variables(bobs)).Get(c.path).String())
			f.ada.AddThought(f.ada.NewSession(), "A small call never waits for memory.")

			release()
			assert.Equal(t, c.wanted, finish()[0].Get("data.*."+c.path).String())
			assert.Len(t, f.ada.Must(readContents, V{"id": adas}).Get("messages.nodes").Array(), c.messages)
			f.await("used", "memory", 0)
		})
	}
}

func TestAWriteThatLoadsLargeRowsWaitsWithoutItsLock(t *testing.T) {
	f := setup(t, withSmallBudget)
	conversation := f.ada.NewConversation(V{"systemPrompt": sizable})
	before := f.ada.Must(`query($id: ID!) { conversation(id: $id) { revision } }`, V{"id": conversation}).Get("revision").Int()
	release := f.holdMemory()
	finish := f.startAsAda(1, `mutation($id: ID!) { updateConversation(id: $id, input: {title: "Renamed"}) { revision systemPrompt } }`, V{"id": conversation})
	f.await("waiting", "memory", 1)
	assert.Zero(t, f.metric("used", "locks"))
	assert.Zero(t, f.metric("used", "write_connections"))

	release()
	updated := finish()[0].Get("data.updateConversation")
	assert.Equal(t, before+1, updated.Get("revision").Int())
	assert.Equal(t, sizable, updated.Get("systemPrompt").String())
}

func TestAReplayAndAReplyWaitForTheirOwnUsersMemoryOnly(t *testing.T) {
	llm := model.Start(t)
	f := setup(t, withSmallBudget, withModel(llm))
	start := f.ada.Cursor()
	adas := f.ada.AppendMessage(f.ada.NewConversation(), "USER", sizable+"ada")
	bobs := f.bob.AppendMessage(f.bob.NewConversation(), "USER", sizable+"bob")
	release := f.holdMemory()
	replay := f.ada.Subscribe(replayNodes, V{"after": start})
	f.ada.Must(generateReply, V{"id": adas})
	f.await("waiting", "memory", 2)

	assert.Equal(t, sizable+"bob", f.bob.Subscribe(replayNodes, V{"after": start}).Next().Get("node.currentVersion.content").String())
	f.bob.Must(generateReply, V{"id": bobs})
	// A reply keeps its memory until it ends, and the replay may be behind it in the queue.
	answer := func(question string) {
		request := llm.Next()
		assert.Equal(t, question, request.Get("messages.0.content").String())
		request.SendText("Yes").Finish("stop")
	}
	answer(sizable + "bob")

	release()
	answer(sizable + "ada")
	assert.Equal(t, sizable+"ada", replay.Next().Get("node.currentVersion.content").String())
}

func TestTheFeedReaderLeavesLargeObjectsToTheirSubscribers(t *testing.T) {
	const closed = `subscription { events(kinds: [SESSION_CLOSED]) { ... on SessionClosed { session { id finalAnswer } } } }`
	f := setup(t, withSmallBudget)
	var sessions []string
	for range 5 {
		sessions = append(sessions, f.ada.NewSession(V{"jobId": "job"}))
	}
	adas, bobs := f.ada.Subscribe(closed, nil), f.bob.Subscribe(closed, nil)
	release := f.holdMemory()
	f.Replica().User("ada").Must(`mutation($answer: String!) { completeJob(jobId: "job", finalAnswer: $answer) { id } }`, V{"answer": strings.Repeat(" ", 1<<20) + "."})
	f.await("waiting", "memory", 1)

	f.bob.Must(apitest.CompleteSession, V{"id": f.bob.NewSession(), "answer": "Done"})
	assert.Equal(t, "Done", bobs.Next().Get("session.finalAnswer").String())

	release()
	assert.ElementsMatch(t, sessions, adas.Take(len(sessions), "session.id"))
}

func TestWorkThatIsLargerThanTheBudgetSucceedsAlone(t *testing.T) {
	llm := model.Start(t)
	f := setup(t, withModel(llm), func(config *server.Config) { config.MemoryLimit = 512 << 10 })
	large := strings.Repeat(" ", 1<<20) + "large"
	start, conversation := f.ada.Cursor(), f.ada.NewConversation()
	node := f.ada.AppendMessage(conversation, "USER", large)
	assert.Len(t, f.ada.Must(readContents, V{"id": conversation}).Get("messages.nodes.0.currentVersion.content").String(), len(large))
	assert.Len(t, f.ada.Subscribe(replayNodes, V{"after": start}).Next().Get("node.currentVersion.content").String(), len(large))
	assert.Contains(t, f.ada.Must(`query($id: ID!) { conversation(id: $id) { export } }`, V{"id": conversation}).Get("export").String(), large)
	f.mustImport(f.ada, large)

	reply := f.ada.Must(generateReply, V{"id": node}).Get("id").String()
	request := llm.Next()
	assert.Contains(t, request.Get("messages.0.content").String(), "large")
	request.SendText("Yes").Finish("stop")
	f.awaitVersion(f.ada, reply, "COMPLETE", "Yes")
}

func TestAWaitThatIsTooLongIsRefusedAndStoresNothing(t *testing.T) {
	patient := setup(t)
	conversation := patient.ada.NewConversation()
	f := fixtureOf(t, patient.Replica(withSmallBudget, func(config *server.Config) { config.Limits.OperationTime = 100 * time.Millisecond }))
	f.holdMemory()

	refused := f.ada.Do(apitest.AppendMessage, appending(conversation, sizable))
	assert.Equal(t, "503 UNAVAILABLE 1", fmt.Sprint(refused.Status, " ", refused.Code(), " ", refused.Header.Get("Retry-After")))
	assert.Equal(t, 1, f.metric("refusals_total", "memory", `reason="timeout"`))
	assert.Zero(t, pgtest.Value[int](t, f.Config.DatabaseURL, "SELECT count(*) FROM chat_nodes"))
}

func TestAFullQueueRefusesItsOwnUserAtOnce(t *testing.T) {
	const limit = 3
	f := setup(t, func(config *server.Config) { config.UserOperations = limit })
	conversation := f.ada.NewConversation()
	unlock := f.lock("SELECT FROM conversations FOR UPDATE")
	f.await("used", "operations", 0)
	finish := f.startAsAda(limit, rename, V{"id": conversation})
	f.await("used", "operations", limit)

	refused := f.ada.Do(apitest.CreateSession, apitest.Input())
	require.Equal(t, http.StatusTooManyRequests, refused.Status)
	assert.Equal(t, "RATE_LIMITED 1", refused.Code()+" "+refused.Header.Get("Retry-After"))
	assert.Zero(t, pgtest.Value[int](t, f.Config.DatabaseURL, "SELECT count(*) FROM thinking_sessions"))
	f.bob.NewSession()

	unlock()
	finish()
}
