package main

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// seededConversation is a conversation with a second branch at its last message. Every probe leaves
// it unchanged.
type seededConversation struct {
	*server
	id              string
	messages, nodes []string
	leaf, otherLeaf string
}

func seedConversation(ctx context.Context, s *server, at size) (*seededConversation, error) {
	// The first request creates the user.
	if _, err := s.call(ctx, `{ viewer { id } }`, nil); err != nil {
		return nil, err
	}
	if _, err := s.db.Exec(ctx, stopAutovacuum); err != nil {
		return nil, fmt.Errorf("turn autovacuum off: %w", err)
	}
	c := &seededConversation{server: s, messages: hexTexts(at.messages, messageBytes)}
	if _, err := s.seed(ctx, at.conversations-1, c.messages[:2]); err != nil {
		return nil, err
	}
	ids, err := s.seed(ctx, 1, c.messages)
	if err != nil {
		return nil, err
	}
	c.id = ids[0]
	path, err := s.call(ctx, `query($id: ID!) { conversation(id: $id) { worldLine } }`, vars{"id": c.id})
	if err != nil {
		return nil, err
	}
	if err := (want{"worldLine.#": at.messages}).check(path.Result); err != nil {
		return nil, err
	}
	c.nodes = apitest.Strings(path.Get("worldLine"))
	c.leaf = c.nodes[at.messages-1]
	if c.otherLeaf, err = s.branch(ctx, c.id, c.nodes[at.messages-2]); err != nil {
		return nil, err
	}
	_, err = s.switchTo(ctx, c.leaf)
	return c, err
}

func (c *seededConversation) probes(ctx context.Context) []probe {
	length, conversation := len(c.messages), vars{"id": c.id}
	return []probe{
		{name: "Append", step: c.appendAndDelete(ctx).createStep},
		{name: "Delete the last message", step: c.appendAndDelete(ctx).deleteStep},
		{name: "Last page", step: func(int) (time.Duration, error) { return c.readMessages(ctx, c.id, c.messages[length-listPage:]) }},
		{name: "Nearby switch", step: func(int) (time.Duration, error) {
			if _, err := c.switchTo(ctx, c.otherLeaf); err != nil {
				return 0, err
			}
			return c.switchTo(ctx, c.leaf)
		}},
		{name: "Context window", step: func(int) (time.Duration, error) {
			return c.timed(ctx, `query($id: ID!) { conversation(id: $id) { context { openAIMessages } } }`,
				conversation, want{"context.openAIMessages.#.content": c.messages[length-contextSize:]})
		}},
		{name: "Leaves", step: func(int) (time.Duration, error) {
			return c.timed(ctx, `query($id: ID!) { conversation(id: $id) { leaves { nodes { id } } } }`,
				conversation, want{"leaves.nodes.#.id": []string{c.leaf, c.otherLeaf}})
		}},
		{name: "First page of the list", step: func(int) (time.Duration, error) { return c.listConversations(ctx, c.id) }},
		{name: "Fork at the tenth message", step: c.forkAndDelete(ctx, shortFork).createStep},
		{name: "Fork it whole", whole: true, step: c.forkAndDelete(ctx, length).createStep},
		{name: "Delete it whole", whole: true, step: c.forkAndDelete(ctx, length).deleteStep},
	}
}

// createAndDelete creates something and deletes it again, and returns the time that each took.
type createAndDelete func() (createTime, deleteTime time.Duration, err error)

func (f createAndDelete) createStep(int) (time.Duration, error) {
	took, _, err := f()
	return took, err
}

func (f createAndDelete) deleteStep(int) (time.Duration, error) {
	_, took, err := f()
	return took, err
}

func (c *seededConversation) appendAndDelete(ctx context.Context) createAndDelete {
	return func() (createTime, deleteTime time.Duration, err error) {
		id := uuid.NewString()
		if createTime, err = c.appendMessage(ctx, c.id, id, len(c.messages)); err != nil {
			return 0, 0, err
		}
		deleteTime, err = c.timed(ctx, `mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds conversation { leaf { id } } } }`,
			vars{"id": id}, want{"deletedNodeIds": []string{id}, "conversation.leaf.id": c.leaf})
		return createTime, deleteTime, err
	}
}

func (c *seededConversation) forkAndDelete(ctx context.Context, length int) createAndDelete {
	return func() (createTime, deleteTime time.Duration, err error) {
		id := uuid.NewString()
		createTime, err = c.timed(ctx, `mutation($input: ForkConversationInput!) { forkConversation(input: $input) { id leaf { depth currentVersion { content } } } }`,
			apitest.Input(vars{"id": id, "nodeId": c.nodes[length-1]}),
			want{"id": id, "leaf.depth": length - 1, "leaf.currentVersion.content": c.messages[length-1]})
		if err != nil {
			return 0, 0, err
		}
		deleteTime, err = c.timed(ctx, `mutation($id: ID!) { deleteConversation(id: $id) }`, vars{"id": id}, want{"@this": id})
		return createTime, deleteTime, err
	}
}
