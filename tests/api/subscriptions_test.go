package api_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const (
	thoughtAdded = `subscription($session: ID, $after: Cursor) { thoughtAdded(sessionId: $session, after: $after) {
		cursor thought { thoughtNumber content } } }`
	anyEvent = `subscription($session: ID, $job: String, $conversation: ID, $source: ID, $kinds: [EventKind!], $after: Cursor) {
		events(sessionId: $session, jobId: $job, conversationId: $conversation, dataSourceId: $source, kinds: $kinds, after: $after) {
			cursor kind ... on SessionDeleted { sessionId } ... on ConversationDeleted { conversationId } ... on NodesDeleted { nodeIds }
			... on DataSourceChanged { dataSourceId dataSource { name } } } }`
)

func TestEachChangeSendsItsEvents(t *testing.T) {
	_, ada := setup(t)
	live := ada.Subscribe(anyEvent, nil)
	var cursors []string
	expect := func(kinds string) {
		t.Helper()
		for kind := range strings.FieldsSeq(kinds) {
			event := live.Next()
			require.Equal(t, kind, event.Get("kind").String())
			cursors = append(cursors, event.Get("cursor").String())
		}
	}
	source := newDataSource(ada, "sales")
	expect("DATA_SOURCE_CHANGED")
	c := ada.NewConversation(V{"dataSourceId": source})
	expect("CONVERSATION_CREATED")
	root := ada.AppendMessage(c, "USER", "hello")
	expect("NODE_ADDED CONVERSATION_UPDATED")
	reply := appendMessage(ada, c, "ASSISTANT", V{"content": "hi"})
	expect("NODE_ADDED")
	ada.CreateBranch(c, reply.node, "grows the end")
	expect("NODE_ADDED")
	branch := ada.CreateBranch(c, root, "switches")
	expect("NODE_ADDED WORLD_LINE_SWITCHED")
	ada.Must(apitest.SwitchWorldLine, V{"id": root})
	ada.Must(apitest.SwitchWorldLine, V{"id": reply.node})
	expect("WORLD_LINE_SWITCHED")
	second := ada.Must(addVersion, input(V{"nodeId": reply.node, "message": V{"content": "hey"}})).Get("id").String()
	expect("VERSION_ADDED NODE_UPDATED")
	ada.Must(switchVersion, V{"id": reply.version})
	expect("NODE_UPDATED")
	ada.Must(updateVersion, V{"id": second, "input": V{"metadata": V{"a": 1}}})
	expect("VERSION_UPDATED")
	session := ada.NewSession(V{"versionId": second})
	ada.AddThought(session, "hm")
	ada.Must(abandonSession, V{"id": session})
	ada.Must(abandonSession, V{"id": session})
	expect("SESSION_CREATED THOUGHT_ADDED SESSION_CLOSED")
	ada.Must(deleteVersion, V{"id": second})
	expect("SESSION_DELETED NODE_UPDATED")
	ada.Must(updateNode, V{"id": root, "input": V{"pinned": true}})
	ada.Must(setBookmark, V{"id": branch})
	expect("NODE_UPDATED CONVERSATION_UPDATED")
	ada.Must(deleteNode, V{"id": branch})
	expect("NODES_DELETED CONVERSATION_UPDATED")
	ada.Must(deleteNode, V{"id": reply.node})
	expect("NODES_DELETED WORLD_LINE_SWITCHED")
	ada.Must(forkConversation, input(V{"nodeId": root}))
	expect("CONVERSATION_CREATED")
	ada.Must(deleteDataSource, V{"id": source, "all": true})
	expect("CONVERSATION_DELETED CONVERSATION_DELETED DATA_SOURCE_CHANGED")

	assert.True(t, slices.IsSorted(cursors))
	assert.Equal(t, cursors[len(cursors)-1], ada.Cursor(), "nothing else was sent")
}

func TestASwitchEventDescribesThePathAtThatTime(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	root, first := ada.AppendMessage(c, "USER", "root"), ada.AppendMessage(c, "ASSISTANT", "first")
	start := ada.Cursor()
	second := ada.CreateBranch(c, root, "second")
	ada.Must(apitest.SwitchWorldLine, V{"id": first})
	ada.Must(deleteNode, V{"id": second})
	grown := ada.AppendMessage(c, "USER", "grown")
	ada.CreateBranch(c, nil, "new root")

	switches := ada.Subscribe(`subscription($id: ID, $after: Cursor) { worldLineSwitched(conversationId: $id, after: $after) {
		previousLeafId leafId worldLine conversation { nodes { totalCount } } } }`, V{"id": c, "after": start})
	assert.JSONEq(t, `{"previousLeafId":"`+first+`","leafId":"`+second+`","worldLine":[],"conversation":{"nodes":{"totalCount":4}}}`, switches.Next().Raw)
	assert.Equal(t, []string{root, first}, strs(switches.Next().Get("worldLine")))
	assert.Equal(t, grown, switches.Next().Get("previousLeafId").String())
}

func TestFiltersAgreeLiveAndInReplay(t *testing.T) {
	_, ada := setup(t)
	w, other := newFixture(ada), ada.NewConversation()
	start := ada.Cursor()
	filters := []struct {
		filter V
		kinds  string
	}{
		{V{"session": w.session}, "THOUGHT_ADDED SESSION_CLOSED"},
		{V{"job": "job"}, "SESSION_CREATED THOUGHT_ADDED SESSION_CLOSED"},
		{V{"conversation": w.conversation}, "NODE_ADDED THOUGHT_ADDED SESSION_CLOSED"},
		{V{"source": w.source}, "DATA_SOURCE_CHANGED NODE_ADDED THOUGHT_ADDED SESSION_CLOSED"},
		{V{"job": "job", "conversation": w.conversation}, "THOUGHT_ADDED SESSION_CLOSED"},
		{V{"kinds": []string{"NODE_ADDED", "SESSION_CLOSED"}}, "NODE_ADDED NODE_ADDED SESSION_CLOSED"},
	}
	var live []*apitest.Subscription
	for _, f := range filters {
		live = append(live, ada.Subscribe(anyEvent, f.filter))
	}
	ada.Must(updateDataSource, V{"id": w.source, "input": V{"name": "crm"}})
	ada.AppendMessage(other, "ASSISTANT", "x")
	ada.AppendMessage(w.conversation, "ASSISTANT", "x")
	ada.AddThought(ada.NewSession(), "x")
	ada.NewSession(V{"jobId": "job"})
	ada.AddThought(w.session, "x")
	ada.Must(apitest.CompleteSession, V{"id": w.session, "answer": "x"})

	for i, f := range filters {
		want := strings.Fields(f.kinds)
		assert.Equal(t, want, live[i].Take(len(want), "kind"), "live %v", f.filter)
		f.filter["after"] = start
		assert.Equal(t, want, ada.Subscribe(anyEvent, f.filter).Take(len(want), "kind"), "replayed %v", f.filter)
	}
}

func TestWithoutACursorASubscriptionStartsNow(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	// Holding the sequencer's lock keeps the earlier thought in the outbox.
	sequencer := pgtest.Connect(t, s.Config.DatabaseURL)
	_, err := sequencer.Exec(t.Context(), `BEGIN; SELECT pg_advisory_xact_lock(1953000001, 2)`)
	require.NoError(t, err)
	ada.AddThought(session, "earlier")
	live := ada.Subscribe(thoughtAdded, nil)
	ada.AddThought(session, "later")
	_, err = sequencer.Exec(t.Context(), `COMMIT`)
	require.NoError(t, err)
	assert.Equal(t, "later", live.Next().Get("thought.content").String())
}

func TestEachEventSeesFreshData(t *testing.T) {
	_, ada := setup(t)
	session := ada.NewSession()
	live := ada.Subscribe(`subscription { thoughtAdded { cursor thought { session { eventCursor thoughts { id } } } } }`, nil)
	for count := 1; count <= 3; count++ {
		ada.AddThought(session, "x")
		event := live.Next()
		assert.Len(t, event.Get("thought.session.thoughts").Array(), count)
		assert.Equal(t, event.Get("cursor").String(), event.Get("thought.session.eventCursor").String())
	}
}

func TestQueryingThenSubscribingMissesNothing(t *testing.T) {
	s, ada := setup(t)
	session, reader := ada.NewSession(), s.Replica().User("ada")
	const total = 700 // This is more than a page of the log, and more than a subscriber's queue holds.
	start := ada.Cursor()
	done := make(chan []apitest.Response)
	go func() {
		done <- concurrently(t, 7, func(int) (response apitest.Response, err error) {
			for i := 0; i < total/7 && err == nil; i++ {
				response, err = thoughtAdder(t, ada, session)(i)
			}
			return response, err
		})
	}()
	type lateSubscriber struct {
		thoughtsQueried int
		live            *apitest.Subscription
	}
	var subscribers []lateSubscriber
	for range 8 {
		got := reader.Data(`query($id: ID!) { session(id: $id) { thoughts { id } } cursor }`, V{"id": session})
		subscribers = append(subscribers, lateSubscriber{len(got.Get("session.thoughts").Array()), ada.Subscribe(thoughtAdded, V{"after": got.Get("cursor").String()})})
	}
	<-done
	ada.AddThought(session, "last")
	subscribers = append(subscribers, lateSubscriber{0, reader.Subscribe(thoughtAdded, V{"after": start})})
	for _, j := range subscribers {
		first := int(j.live.Next().Get("thought.thoughtNumber").Int())
		assert.LessOrEqual(t, first, j.thoughtsQueried+1)
		assert.Equal(t, numbersUpTo(total + 1)[first:], j.live.Take(total+1-first, "thought.thoughtNumber"))
	}
}

func TestReplayOfLargeObjects(t *testing.T) {
	_, ada := setup(t)
	c, start := ada.NewConversation(), ada.Cursor()
	var want []string
	for range 4 {
		want = append(want, ada.NewSession(V{"problemStatement": strings.Repeat("x", 3<<19)}))
		ada.AppendMessage(c, "ASSISTANT", "small")
	}
	replay := ada.Subscribe(`subscription($after: Cursor) { events(kinds: SESSION_CREATED, after: $after) { ... on SessionCreated { session { id } } } }`, V{"after": start})
	assert.Equal(t, want, replay.Take(len(want), "session.id"))
}

func TestReplayLeavesOutWhatWasDeleted(t *testing.T) {
	s, ada := setup(t)
	start := ada.Cursor()
	w := newFixture(ada)
	ada.Must(deleteDataSource, V{"id": w.source, "all": true})

	replay := ada.Subscribe(anyEvent, V{"after": start})
	assert.Equal(t, "null", replay.Next().Get("dataSource").Raw)
	assert.Equal(t, w.session, replay.Next().Get("sessionId").String())
	assert.Equal(t, w.conversation, replay.Next().Get("conversationId").String())
	assert.Equal(t, w.source, replay.Next().Get("dataSourceId").String())

	assert.Equal(t, "SESSION_DELETED", ada.Subscribe(anyEvent, V{"session": w.session, "after": start}).Next().Get("kind").String())
	ada.Subscribe(anyEvent, V{"session": w.session}).Fails("NOT_FOUND")
	assert.NotRegexp(t, "private|sales|job", pgtest.Value[string](t, s.Config.DatabaseURL, `SELECT string_agg(e::text, '') FROM event_log e`))
}

func TestCursorsThatCannotBeResumed(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	old := ada.Cursor()
	ada.AddThought(session, "pruned")
	floor := ada.Cursor()
	quiet := ada.Subscribe(thoughtAdded, V{"after": floor})

	foreign := apitest.Start(t).User("ada")
	foreign.NewSession()
	for _, cursor := range []string{foreign.Cursor(), "00000000ffffffff" + floor[16:]} {
		assert.EqualValues(t, 410, ada.Subscribe(thoughtAdded, V{"after": cursor}).Fails("CURSOR_EXPIRED").Get("extensions.status").Int())
	}

	pruner := s.Replica(func(c *server.Config) { c.EventRetention = time.Millisecond })
	apitest.Eventually(t, "the log is empty", func() bool { return pgtest.Value[int](t, s.Config.DatabaseURL, `SELECT count(*) FROM event_log`) == 0 })
	pruner.Stop()
	ada.Subscribe(thoughtAdded, V{"after": old}).Fails("CURSOR_EXPIRED")
	assert.Equal(t, floor, ada.Cursor())

	ada.AddThought(session, "kept")
	assert.Equal(t, "kept", quiet.Next().Get("thought.content").String())
	assert.Equal(t, "kept", ada.Subscribe(thoughtAdded, V{"after": floor}).Next().Get("thought.content").String(), "expiry goes by position, not by age")
}
