package stores_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

// The cost of counting must not depend on the length of the conversation.
func TestCountingStorageReadsNoMessages(t *testing.T) {
	t.Parallel()
	f := setup(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	conversation, err := f.chat.CreateConversation(ctx, f.ada, models.CreateConversationInput{})
	require.NoError(t, err)
	const messages = 15
	for range messages {
		_, err := f.chat.AppendMessage(ctx, f.ada, models.AppendMessageInput{
			ConversationID: conversation.ID, Role: models.RoleAssistant, Message: models.MessageInput{Content: new(models.Text("hello"))},
		})
		require.NoError(t, err)
	}

	locker := pgtest.Connect(t, f.database)
	_, err = locker.Exec(ctx, "BEGIN; LOCK conversations, chat_nodes, message_versions, thinking_sessions")
	require.NoError(t, err)
	_, err = f.meter.Tally(ctx)
	require.NoError(t, err)
	usage, err := f.meter.Usage(ctx, f.ada, []uuid.UUID{f.ada.Owner()})
	require.NoError(t, err)
	assert.EqualValues(t, 256+len("{}[]")+messages*(2*256+len("{}{}hello")), usage[f.ada.Owner()].UsedBytes)
}
