package agents_test

import (
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	linkFields = `jobId metadata conversation { id } version { id } parent { id } continues { id } children { totalCount nodes { id } }`
	anyEvent   = `subscription($job: String, $conversation: ID, $source: ID, $after: Cursor) {
		events(jobId: $job, conversationId: $conversation, dataSourceId: $source, after: $after) { kind
			... on ThoughtAdded { thought { content } } ... on SessionUpdated { session { id } } } }`
)

func TestASubAgentTakesItsParentsConversationAndJob(t *testing.T) {
	_, ada := setup(t)
	conversation := ada.NewConversation()
	parent := ada.NewSession(V{"conversationId": conversation, "jobId": "job"})
	child, other := ada.NewSession(V{"parentId": parent}), ada.NewSession(V{"parentId": parent, "jobId": "own"})
	grandchild := ada.NewSession(V{"parentId": child})
	ofJob, ofConversation := ada.Subscribe(anyEvent, V{"job": "job"}), ada.Subscribe(anyEvent, V{"conversation": conversation})
	ada.AddThought(other, "in its own job")
	ada.AddThought(grandchild, "deep")
	assert.Equal(t, []string{"deep"}, ofJob.Take(1, "thought.content"))
	assert.Equal(t, []string{"in its own job", "deep"}, ofConversation.Take(2, "thought.content"))

	assert.JSONEq(t, `{"jobId":"job","metadata":{"crew_job_id":"job"},"conversation":{"id":"`+conversation+`"},"version":null,"parent":{"id":"`+child+`"},
		"continues":null,"children":{"totalCount":0,"nodes":[]}}`, ada.session(grandchild, linkFields).Raw)
	page := ada.session(parent, `children(first: 1) { totalCount nodes { id } pageInfo { hasNextPage endCursor } }`).Get("children")
	assert.Equal(t, `[2,["`+child+`"],true]`, page.Get("[totalCount,nodes.#.id,pageInfo.hasNextPage]").Raw)
	assert.Equal(t, []string{other}, strs(ada.session(parent, `children(after: `+page.Get("pageInfo.endCursor").Raw+`) { nodes { id } }`).Get("children.nodes.#.id")))
	assert.Equal(t, []string{parent}, ada.sessionIDs("topLevel: true"))

	ada.Must(deleteSession, V{"id": child})
	assert.Equal(t, []string{other, parent}, ada.sessionIDs(""))
	ada.Must(deleteChats, V{"ids": []string{conversation}})
	assert.Empty(t, ada.sessionIDs(""))
	assert.Equal(t, []string{"SESSION_DELETED", "SESSION_DELETED", "SESSION_DELETED", "SESSION_DELETED", "CONVERSATION_DELETED"}, ofConversation.Take(5, "kind"))
}

func TestBadLinksAreRefused(t *testing.T) {
	s, ada := setup(t, func(config *server.Config) { config.Limits.SessionDepth = 2 })
	here, there := ada.NewConversation(), ada.NewConversation()
	_, version := ada.reply(here, V{"content": "x"})
	top := ada.NewSession(V{"conversationId": here})
	deepest := ada.NewSession(V{"parentId": ada.NewSession(V{"parentId": top})})
	assert.EqualValues(t, 2, ada.Fails("LIMIT_EXCEEDED", apitest.CreateSession, input(V{"parentId": deepest})).Get("extensions.limit").Int())
	ada.Fails("BAD_INPUT", apitest.CreateSession, input(V{"parentId": top, "conversationId": there}))
	ada.Fails("BAD_INPUT", apitest.CreateSession, input(V{"versionId": version, "conversationId": there}))
	ada.Fails("INVALID_STATE", apitest.CreateSession, input(V{"continuesId": top}))
	ada.Fails("FORBIDDEN", apitest.CreateSession, input(V{"versionId": version, "conversationId": s.User("grace").NewConversation()}))
	assert.Len(t, ada.sessionIDs(""), 3)
}

func TestASessionOutlivesTheOneThatItContinues(t *testing.T) {
	_, ada := setup(t)
	first := ada.NewSession()
	ada.Must(abandon, V{"id": first})
	second := ada.NewSession(V{"continuesId": first})
	assert.Equal(t, first, ada.session(second, linkFields).Get("continues.id").String())
	ada.Must(deleteSession, V{"id": first})
	assert.Equal(t, "null", ada.session(second, linkFields).Get("continues").Raw)
}

func TestReasoningThatCameFirstIsAttachedToItsReply(t *testing.T) {
	_, ada := setup(t)
	plan := ada.NewSession()
	helper := ada.NewSession(V{"parentId": plan})
	ada.AddThought(helper, "a needle")
	ada.Must(apitest.CompleteSession, V{"id": plan, "answer": "done"})
	ada.awaitHits(t, 1, `query: "needle"`)
	conversation := ada.NewConversation()
	node, version := ada.reply(conversation, V{"content": "x"})
	_, later := ada.reply(conversation, V{"content": "y"})
	_, elsewhere := ada.reply(ada.NewConversation(), V{"content": "z"})
	live := ada.Subscribe(anyEvent, V{"conversation": conversation})

	for range 2 {
		assert.Equal(t, []string{plan}, strs(ada.Must(attach, V{"version": version, "sessions": []string{plan, plan}}).Get("thinkingSessions.#.id")))
	}
	ada.AddThought(helper, "after")
	assert.Equal(t, []string{plan, helper, ""}, live.Take(3, "session.id"), "a repeat sends no event")
	assert.Equal(t, `["`+conversation+`",null]`, ada.session(helper, linkFields).Get("[conversation.id,version]").Raw)
	ada.awaitHits(t, 1, `query: "needle", conversationId: "`+conversation+`"`)

	free := ada.NewSession()
	ada.failsAt(1, "INVALID_STATE", attach, V{"version": later, "sessions": []string{free, plan}})
	ada.failsAt(1, "INVALID_STATE", attach, V{"version": elsewhere, "sessions": []string{free, helper}})
	ada.failsAt(1, "NOT_FOUND", attach, V{"version": later, "sessions": []string{free, uuid.NewString()}})
	assert.Equal(t, "null", ada.session(free, linkFields).Get("conversation").Raw)

	ada.Must(`mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }`, V{"id": node})
	assert.Equal(t, []string{free}, ada.sessionIDs(""))
}

func TestExpiryDetachesChildrenAndSparesAConversationsSessions(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.AbandonedRetention = time.Millisecond })
	tied, parent := ada.NewSession(V{"conversationId": ada.NewConversation()}), ada.NewSession()
	child := ada.NewSession(V{"parentId": parent})
	live := ada.Subscribe(`subscription { events(kinds: [SESSION_UPDATED, SESSION_DELETED]) { kind } }`, nil)
	ada.Must(abandon, V{"id": tied})
	ada.Must(abandon, V{"id": parent})
	assert.Equal(t, []string{"SESSION_UPDATED", "SESSION_DELETED"}, live.Take(2, "kind"))
	assert.Equal(t, []string{child, tied}, ada.sessionIDs("topLevel: true"))
}

func TestAMovedConversationTakesItsSessionsAlong(t *testing.T) {
	s, ada := setup(t)
	from, to := ada.newDataSource("from"), ada.newDataSource("to")
	conversation := ada.NewConversation(V{"dataSourceId": from, "title": "needle"})
	ada.AppendMessage(conversation, "USER", "needle")
	session := ada.NewSession(V{"conversationId": conversation})
	ada.AddThought(session, "needle")
	ada.awaitHits(t, 3, `query: "needle", dataSourceId: "`+from+`"`)
	start := ada.Cursor()
	left := ada.Subscribe(anyEvent, V{"source": from})

	ada.Fails("FORBIDDEN", update, V{"id": conversation, "input": V{"dataSourceId": agent{s.User("grace")}.newDataSource("hers")}})
	assert.Equal(t, to, ada.Must(update, V{"id": conversation, "input": V{"dataSourceId": to}}).Get("dataSource.id").String())
	ada.AddThought(session, "later")
	ada.NewConversation(V{"dataSourceId": from})
	for _, subscription := range []*apitest.Subscription{left, ada.Subscribe(anyEvent, V{"source": from, "after": start})} {
		assert.Equal(t, []string{"CONVERSATION_UPDATED", "CONVERSATION_CREATED"}, subscription.Take(2, "kind"))
	}
	assert.Equal(t, []string{"SESSION_UPDATED", "CONVERSATION_UPDATED", "THOUGHT_ADDED"}, ada.Subscribe(anyEvent, V{"source": to, "after": start}).Take(3, "kind"))
	ada.awaitHits(t, 3, `query: "needle", dataSourceId: "`+to+`"`)
	ada.awaitHits(t, 0, `query: "needle", dataSourceId: "`+from+`"`)

	assert.Equal(t, ada.Must(`{ viewer { defaultDataSource { id } } }`, nil).Get("defaultDataSource.id").String(),
		ada.Must(update, V{"id": conversation, "input": V{"dataSourceId": nil}}).Get("dataSource.id").String())
}

func TestNoSubAgentOutlivesAParentThatIsDeletedAtTheSameTime(t *testing.T) {
	_, ada := setup(t)
	for range 10 {
		conversation := ada.NewConversation()
		parent := ada.NewSession(V{"conversationId": conversation})
		var calls sync.WaitGroup
		for range 3 {
			calls.Go(func() {
				for above := parent; above != ""; {
					response, err := ada.Try(t.Context(), apitest.CreateSession, input(V{"parentId": above}))
					assert.NoError(t, err)
					assert.Contains(t, []string{"", "NOT_FOUND", "LIMIT_EXCEEDED"}, response.Code(), response.Raw)
					above = response.Get("data.createSession.id").String()
				}
			})
		}
		ada.Must(deleteSession, V{"id": parent})
		calls.Wait()
		require.Empty(t, ada.sessionIDs(""))
	}
}
