package api_test

import (
	"maps"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// creation is a mutation that creates an object with an id that the client chose.
type creation struct {
	query string
	// input returns the request for an id. Merging changed into it gives a different request with
	// that id.
	input   func(id string) V
	changed V
}

func creations(w fixture) map[string]creation {
	withID := func(fields V) func(string) V {
		return func(id string) V {
			all := maps.Clone(fields)
			all["id"] = id
			return all
		}
	}
	text := V{"content": "x"}
	return map[string]creation{
		"session":      {apitest.CreateSession, withID(V{"metadata": V{"a": 1, "b": 2}}), V{"name": "other"}},
		"thought":      {apitest.AddThought, withID(V{"sessionId": w.session, "content": "x"}), V{"content": "y"}},
		"revision":     {reviseThought, withID(V{"sessionId": w.session, "content": "x", "revisesThoughtNumber": 1}), V{"revisesThoughtNumber": 2}},
		"data source":  {createDataSource, withID(V{"name": "new"}), V{"name": "sales"}},
		"conversation": {apitest.CreateConversation, withID(V{"externalId": "e"}), V{"title": "other"}},
		"fork":         {forkConversation, withID(V{"nodeId": w.node}), V{"title": "other"}},
		"message":      {apitest.AppendMessage, withID(V{"conversationId": w.conversation, "role": "USER", "message": text}), V{"expectedLeafId": nil}},
		"separator":    {appendSeparator, withID(V{"conversationId": w.conversation}), V{"conversationId": w.session}},
		"branch":       {apitest.CreateBranch, withID(V{"conversationId": w.conversation, "role": "USER", "message": text}), V{"parentId": w.node}},
		"version":      {addVersion, func(id string) V { return V{"nodeId": w.node, "message": V{"id": id, "content": "x"}} }, V{"nodeId": w.session}},
		"message by its version's id": {apitest.AppendMessage, func(id string) V {
			return V{"conversationId": w.conversation, "role": "USER", "message": V{"id": id, "content": "x"}}
		}, V{"role": "SYSTEM"}},
	}
}

func TestARetryReturnsWhatTheFirstCallCreated(t *testing.T) {
	s, ada := setup(t)
	grace := s.User("grace")
	w := newFixture(ada)
	for name, c := range creations(w) {
		request := c.input(uuid.NewString())
		racing := concurrently(t, 6, func(int) (apitest.Response, error) { return ada.Try(t.Context(), c.query, input(request)) })
		after := snapshot(ada)
		first := ada.Data(c.query, input(request))
		for _, response := range racing {
			assert.JSONEq(t, first.Raw, response.Get("data").Raw, "%s: %s", name, response.Raw)
		}
		ada.Fails("ID_REUSED", c.query, input(request, c.changed))
		grace.Fails("ID_REUSED", c.query, input(request))
		for _, taken := range []string{w.user, w.thought, w.version} {
			ada.Fails("ID_REUSED", c.query, input(c.input(taken)))
		}
		assert.JSONEq(t, after, snapshot(ada), name)
	}
	assert.Equal(t, "[1,2,3]", ada.Must(sessionQuery("thoughts { thoughtNumber }"), V{"id": w.session}).Get("thoughts.#.thoughtNumber").Raw)
	assert.EqualValues(t, 5, readConversation(ada, w.conversation, "nodes { totalCount }").Get("nodes.totalCount").Int())
}

func TestARetryIsRecognisedBeforeAnyOtherCheck(t *testing.T) {
	s, ada := setup(t)
	session, c := ada.NewSession(), ada.NewConversation()
	thought := input(V{"id": uuid.NewString(), "sessionId": session, "content": "a long thought"})
	message := input(V{"id": uuid.NewString(), "conversationId": c, "role": "USER", "message": V{"content": "x"}, "expectedLeafId": nil})
	madeThought, madeMessage := ada.Must(apitest.AddThought, thought), ada.Must(apitest.AppendMessage, message)
	ada.Must(apitest.CompleteSession, V{"id": session, "answer": "done"})

	stricter := s.Replica(func(c *server.Config) { c.Limits.ThoughtChars, c.Limits.NodesPerConversation = 3, 1 }).User("ada")
	for _, client := range []*apitest.Client{ada, stricter} {
		assert.JSONEq(t, madeThought.Raw, client.Must(apitest.AddThought, thought).Raw)
		assert.JSONEq(t, madeMessage.Raw, client.Must(apitest.AppendMessage, message).Raw)
	}
}

func TestALateRetryDoesNotBringBackWhatWasDeleted(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	session := input(V{"id": uuid.NewString()})
	message := input(V{"id": uuid.NewString(), "conversationId": c, "role": "USER", "message": V{"content": "x"}})
	sessionID := ada.Must(apitest.CreateSession, session).Get("id").String()
	thoughtID := ada.AddThought(sessionID, "goes with its session")
	ada.Must(deleteSession, V{"id": sessionID})
	ada.Must(deleteNode, V{"id": ada.Must(apitest.AppendMessage, message).Get("id").String()})

	ada.Fails("NOT_FOUND", apitest.CreateSession, session)
	ada.Fails("NOT_FOUND", apitest.AppendMessage, message)
	ada.Fails("NOT_FOUND", apitest.CreateSession, input(V{"id": thoughtID}))
	assert.Empty(t, worldLine(ada, c))
}

func TestOnlyOneOfTwoKindsGetsAContestedID(t *testing.T) {
	_, ada := setup(t)
	for range 20 {
		request := input(V{"id": uuid.NewString()})
		responses := concurrently(t, 2, func(i int) (apitest.Response, error) {
			return ada.Try(t.Context(), []string{apitest.CreateSession, apitest.CreateConversation}[i], request)
		})
		assert.Equal(t, map[string]int{"": 1, "ID_REUSED": 1}, countByCode(responses))
	}
}
