package main

import (
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// The rows of peers/setup.sql, by the number of the first of each kind.
const (
	peerUsers = 100
	// There are peerSessions of each of these three kinds.
	sessionsOfManyUsers, sessionsOfOneUser, fullSessions = 1, 1001, 2001
	peerSessions                                         = 1000
	watchedSession                                       = 3001
	firstConversation, peerConversations                 = 4001, 100
)

func rowID(row int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", row) }

// ownerOf counts users from 0.
func ownerOf(row int) int {
	if row >= sessionsOfOneUser && row < sessionsOfOneUser+peerSessions {
		return 0
	}
	return row % peerUsers
}

// An operation takes $id. path leads to what is checked in its answer.
type operation struct{ query, path string }

// dialect is how one server spells the work that is compared.
type dialect struct{ addThought, readThoughts, readMessages, watch operation }

var thoughtlineDialect = dialect{
	addThought: operation{`mutation($id: ID!, $content: String!) { addThought(input: {sessionId: $id, content: $content}) { id thoughtNumber content } }`,
		"data.addThought"},
	readThoughts: operation{`query($id: ID!) { session(id: $id) { name status thoughts { id thoughtNumber content createdAt } } }`,
		"data.session.thoughts.#.content"},
	readMessages: operation{`query($id: ID!) { conversation(id: $id) { title messages(last: 1000) { nodes { id role currentVersion { content } } } } }`,
		"data.conversation.messages.nodes.#.currentVersion.content"},
	watch: operation{thoughtAdded, "payload.data.thoughtAdded.thought"},
}

var postgraphileDialect = dialect{
	addThought: operation{`mutation($id: UUID!, $content: String!) { addThought(input: {sessionId: $id, content: $content}) { thought { id thoughtNumber content } } }`,
		"data.addThought.thought"},
	readThoughts: operation{`query($id: UUID!) { sessionById(id: $id) { sessionName status
		thoughtsBySessionId(orderBy: THOUGHT_NUMBER_ASC) { nodes { id thoughtNumber content createdAt } } } }`,
		"data.sessionById.thoughtsBySessionId.nodes.#.content"},
	readMessages: operation{`query($id: UUID!) { conversationById(id: $id) { title
		messagesByConversationId(orderBy: DEPTH_ASC) { nodes { id role version: versionByCurrentVersionId { content } } } } }`,
		"data.conversationById.messagesByConversationId.nodes.#.version.content"},
	watch: operation{`subscription($id: String!) { listen(topic: $id) { relatedNode { id thoughtNumber content } } }`, "payload.data.listen.relatedNode"},
}

// contender is a GraphQL server in the comparison.
type contender struct {
	name string
	dialect
	*apitest.Site
	pid int
	// tokens has one for each user, unless the server asks for none.
	tokens []string
	// storedThoughts selects the session_id, thought_number and content of what it has stored.
	storedThoughts string
}

func (c *contender) asOwnerOf(row int) *apitest.Client {
	owner := &apitest.Client{Site: c.Site}
	if c.tokens != nil {
		owner.Token = c.tokens[ownerOf(row)]
	}
	return owner
}

func (c *contender) residentMiB(ctx context.Context) (float64, error) {
	bytes, err := residentBytes(ctx, c.pid)
	return bytes / (1 << 20), err
}
