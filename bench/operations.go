package main

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// This file has the operations that several benchmarks time. Each write carries an id that the
// client chose, as it would from a client that retries.

const listPage = 50

func (c client) createSession(ctx context.Context, id string) (time.Duration, error) {
	return c.timed(ctx, apitest.CreateSession, apitest.Input(vars{"id": id, "name": "Benchmark"}), want{"id": id})
}

func (c client) addThought(ctx context.Context, session string, number int, content string) (time.Duration, error) {
	id := uuid.NewString()
	return c.timed(ctx, apitest.AddThought, apitest.Input(vars{"id": id, "sessionId": session, "content": content}),
		want{"id": id, "thoughtNumber": number})
}

// appendMessage appends a node with that id, and checks that it has that depth.
func (c client) appendMessage(ctx context.Context, conversation, id string, depth int) (time.Duration, error) {
	input := vars{"id": id, "conversationId": conversation, "role": "USER", "message": vars{"content": hexText(depth, messageBytes)}}
	return c.timed(ctx, `mutation($input: AppendMessageInput!) { appendMessage(input: $input) { id depth } }`,
		apitest.Input(input), want{"id": id, "depth": depth})
}

// readMessages reads the last messages of the worldLine, and checks that they have those contents.
func (c client) readMessages(ctx context.Context, conversation string, contents []string) (time.Duration, error) {
	return c.timed(ctx, `query($id: ID!, $last: Int!) { conversation(id: $id) { messages(last: $last) { nodes { id role currentVersion { content } } } } }`,
		vars{"id": conversation, "last": len(contents)}, want{"messages.nodes.#.currentVersion.content": contents})
}

func (c client) switchTo(ctx context.Context, leaf string) (time.Duration, error) {
	return c.timed(ctx, `mutation($id: ID!) { switchWorldLine(nodeId: $id) { leaf { id } } }`, vars{"id": leaf}, want{"leaf.id": leaf})
}

// branch adds a message under the parent, and makes it the leaf.
func (c client) branch(ctx context.Context, conversation, parent string) (string, error) {
	return c.create(ctx, apitest.CreateBranch,
		vars{"conversationId": conversation, "parentId": parent, "role": "USER", "message": vars{"content": "Another way"}})
}

func (c client) listConversations(ctx context.Context, latest string) (time.Duration, error) {
	return c.timed(ctx, `{ conversations { nodes { id title lastActivityAt leaf { currentVersion { content } } } pageInfo { hasNextPage } } }`,
		nil, want{"nodes.#": listPage, "nodes.0.id": latest, "pageInfo.hasNextPage": true})
}
