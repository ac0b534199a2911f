package main

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// seeded is a conversation with a second branch at its last message. Every probe leaves it as it was.
type seeded struct {
	*server
	id              string
	messages, nodes []string
	leaf, otherLeaf string
}

func seedConversation(ctx context.Context, s *server, at size) (*seeded, error) {
	// The first call makes the user.
	if _, err := s.call(ctx, `{ viewer { id } }`, nil); err != nil {
		return nil, err
	}
	if _, err := s.db.Exec(ctx, stopAutovacuum); err != nil {
		return nil, err
	}
	c := &seeded{server: s, messages: texts(at.messages, messageBytes)}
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

func (c *seeded) probes(ctx context.Context) []probe {
	length, conversation := len(c.messages), vars{"id": c.id}
	return []probe{
		{name: "Append", step: c.appendAndDelete(ctx).making},
		{name: "Delete the last message", step: c.appendAndDelete(ctx).deleting},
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
		{name: "Fork at the tenth message", step: c.forkAndDelete(ctx, shortFork).making},
		{name: "Fork it whole", whole: true, step: c.forkAndDelete(ctx, length).making},
		{name: "Delete it whole", whole: true, step: c.forkAndDelete(ctx, length).deleting},
	}
}

// A roundTrip makes something and deletes it again, and times both.
type roundTrip func() (making, deleting time.Duration, err error)

func (trip roundTrip) making(int) (time.Duration, error) {
	took, _, err := trip()
	return took, err
}

func (trip roundTrip) deleting(int) (time.Duration, error) {
	_, took, err := trip()
	return took, err
}

func (c *seeded) appendAndDelete(ctx context.Context) roundTrip {
	return func() (making, deleting time.Duration, err error) {
		id := uuid.NewString()
		if making, err = c.appendMessage(ctx, c.id, id, len(c.messages)); err != nil {
			return 0, 0, err
		}
		deleting, err = c.timed(ctx, `mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds conversation { leaf { id } } } }`,
			vars{"id": id}, want{"deletedNodeIds": []string{id}, "conversation.leaf.id": c.leaf})
		return making, deleting, err
	}
}

func (c *seeded) forkAndDelete(ctx context.Context, length int) roundTrip {
	return func() (making, deleting time.Duration, err error) {
		id := uuid.NewString()
		making, err = c.timed(ctx, `mutation($input: ForkConversationInput!) { forkConversation(input: $input) { id leaf { depth currentVersion { content } } } }`,
			apitest.Input(vars{"id": id, "nodeId": c.nodes[length-1]}),
			want{"id": id, "leaf.depth": length - 1, "leaf.currentVersion.content": c.messages[length-1]})
		if err != nil {
			return 0, 0, err
		}
		deleting, err = c.timed(ctx, `mutation($id: ID!) { deleteConversation(id: $id) }`, vars{"id": id}, want{"@this": id})
		return making, deleting, err
	}
}
