package fairness_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestAUserCannotHoldEveryWriteConnection(t *testing.T) {
	f := setup(t)
	conversations := make([]string, 12)
	for n := range conversations {
		conversations[n] = f.ada.NewConversation()
	}
	unlock := f.lock("SELECT FROM conversations FOR UPDATE")
	finish := f.start(len(conversations), func(ctx context.Context, n int) (apitest.Response, error) {
		return f.ada.Try(ctx, rename, V{"id": conversations[n]})
	})
	f.awaitShareTaken("write_connections", len(conversations))

	f.bob.AppendMessage(f.bob.NewConversation(), "USER", "Hello")
	f.bob.AddThought(f.bob.NewSession(), "Hello")
	unlock()
	finish()
}

func TestAUserCannotHoldEveryReadConnection(t *testing.T) {
	const calls = 12
	f := setup(t)
	session, conversation := f.ada.NewSession(), f.bob.NewConversation(V{"title": "Bob's"})
	unlock := f.lock("LOCK TABLE thoughts")
	finish := f.startAsAda(calls, `query($id: ID!) { session(id: $id) { thoughts { id } } }`, V{"id": session})
	f.awaitShareTaken("read_connections", calls)

	assert.Equal(t, "Bob's", f.bob.Must(`query($id: ID!) { conversation(id: $id) { title } }`, V{"id": conversation}).Get("title").String())
	unlock()
	finish()
}

func TestWritersWaitForOneLockWithoutAConnectionEach(t *testing.T) {
	const calls = 15
	for name, c := range map[string]struct {
		query     string
		variables func(conversation, node, session string) V
	}{
		"appends": {apitest.AppendMessage, func(conversation, _, _ string) V { return appending(conversation, "More") }},
		"changes to a node": {
			`mutation($id: ID!) { updateNode(id: $id, input: {pinned: true}) { id } }`, func(_, node, _ string) V { return V{"id": node} },
		},
		"forks":    {`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { id } }`, func(_, node, _ string) V { return V{"id": node} }},
		"thoughts": {apitest.AddThought, func(_, _, session string) V { return apitest.Input(V{"sessionId": session, "content": "More"}) }},
	} {
		t.Run(name, func(t *testing.T) {
			f := setup(t)
			conversation, session := f.ada.NewConversation(), f.ada.NewSession()
			node := f.ada.AppendMessage(conversation, "USER", "First")
			unlock := f.lock("SELECT FROM conversations, thinking_sessions FOR NO KEY UPDATE")
			finish := f.startAsAda(calls, c.query, c.variables(conversation, node, session))
			f.await("waiting", "locks", calls-2)
			f.await("used", "write_connections", 2)

			for _, user := range []*apitest.Client{f.bob, f.ada} {
				user.AppendMessage(user.NewConversation(), "USER", "Hello")
				user.AddThought(user.NewSession(), "Hello")
			}
			unlock()
			finish()
		})
	}
}
