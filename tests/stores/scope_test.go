package stores_test

import (
	"context"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/models"
)

func TestAScopeDecidesWhoseRowsAreRead(t *testing.T) {
	t.Parallel()
	f := setup(t)
	adas, graces := f.newSession(t, f.ada), f.newSession(t, f.grace)
	for name, c := range map[string]struct {
		scope   access.Scope
		visible []uuid.UUID
	}{
		"a user":                 {f.ada, []uuid.UUID{adas}},
		"a read-only user":       {f.ada.ReadOnly(), []uuid.UUID{adas}},
		"the server for a user":  {access.OnBehalfOf(f.grace.Owner()), []uuid.UUID{graces}},
		"a reader of every user": {f.ada.AllUsers(), []uuid.UUID{adas, graces}},
		"the zero scope":         {access.Scope{}, nil},
	} {
		page, err := f.thinking.Sessions(t.Context(), c.scope, thinking.SessionFilter{}, models.PageRequest{})
		require.NoError(t, err)
		assert.ElementsMatch(t, c.visible, postgres.Keys(page.Nodes), name)
		for _, id := range []uuid.UUID{adas, graces} {
			if _, err := f.thinking.Session(t.Context(), c.scope, id); slices.Contains(c.visible, id) {
				assert.NoError(t, err, name)
			} else {
				assert.Equal(t, models.CodeForbidden, models.CodeOf(err), name)
			}
		}
	}
}

func TestTheStoresRefuseWritesForAScopeThatMayNotWrite(t *testing.T) {
	t.Parallel()
	f, ctx := setup(t), t.Context()
	session := f.newSession(t, f.ada)
	conversation, err := f.chat.CreateConversation(ctx, f.ada, models.CreateConversationInput{})
	require.NoError(t, err)
	versionID := uuid.New()
	message := models.AppendMessageInput{ConversationID: conversation.ID, Role: models.RoleAssistant, Message: models.MessageInput{ID: &versionID, Streaming: true}}
	_, err = f.chat.AppendMessage(ctx, f.ada, message)
	require.NoError(t, err)
	before := f.feed.Latest(ctx)

	errOf := func(_ any, err error) error { return err }
	thought := models.AddThoughtInput{SessionID: session, Content: "refused"}
	chunk := models.AppendChunkInput{VersionID: versionID, Sequence: 1, Part: &models.PartInput{Text: &models.TextInput{Text: "refused"}}}
	for _, scope := range []access.Scope{f.ada.ReadOnly(), f.ada.AllUsers(), access.Server(), {}} {
		for name, err := range map[string]error{
			"add a thought":         errOf(f.thinking.AddThought(ctx, scope, thought)),
			"add an MCP thought":    errOf(f.thinking.AddConnectionThought(ctx, scope, thinking.ConnectionThought{Thought: thought})),
			"complete a session":    errOf(f.thinking.CompleteSession(ctx, scope, session, "refused")),
			"delete a session":      f.thinking.DeleteSession(ctx, scope, session),
			"repeat a message":      errOf(f.chat.AppendMessage(ctx, scope, message)),
			"append a chunk":        f.chat.AppendChunk(ctx, scope, chunk),
			"finish a version":      errOf(f.chat.FinishVersion(ctx, scope, models.FinishVersionInput{VersionID: versionID, Status: models.VersionComplete})),
			"delete a conversation": f.chat.DeleteConversation(ctx, scope, conversation.ID),
		} {
			assert.Equal(t, models.CodeForbidden, models.CodeOf(err), "%s with %+v", name, scope)
		}
	}
	assert.Equal(t, before, f.feed.Latest(ctx), "no write made an event")
}

func TestAScopeDecidesWhoseEventsArriveLiveAndInReplay(t *testing.T) {
	t.Parallel()
	f := setup(t)
	ctx, cancel := context.WithTimeout(t.Context(), apitest.Timeout)
	defer cancel()
	start := f.feed.Latest(ctx)
	subscribe := func(scope access.Scope) *events.Subscription {
		subscription, err := f.feed.Subscribe(ctx, scope, events.Filter{}, &start)
		require.NoError(t, err)
		t.Cleanup(subscription.Close)
		return subscription
	}
	expect := func(subscription *events.Subscription, sessions ...uuid.UUID) {
		for _, session := range sessions {
			event, err := subscription.Next(ctx)
			require.NoError(t, err)
			assert.Equal(t, session, event.ObjectID)
		}
	}
	everyone, own := subscribe(f.ada.AllUsers()), subscribe(f.ada)
	var all []uuid.UUID
	// In the second round both subscriptions have been attached to the live feed.
	for range 2 {
		graces, adas := f.newSession(t, f.grace), f.newSession(t, f.ada)
		expect(everyone, graces, adas)
		expect(own, adas)
		all = append(all, graces, adas)
	}
	expect(subscribe(f.ada.AllUsers()), all...)
}
