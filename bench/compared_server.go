package main

import (
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// peers/setup.sql numbers its rows. These constants give the number of the first row of each kind.
const (
	peerUsers = 100
	// There are peerSessions sessions of each of these three kinds.
	sessionsOfManyUsers, sessionsOfOneUser, fullSessions = 1, 1001, 2001
	peerSessions                                         = 1000
	watchedSession                                       = 3001
	firstConversation, peerConversations                 = 4001, 100
)

func rowID(row int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", row) }

// ownerOf returns the index, from 0, of the user who owns a row.
func ownerOf(row int) int {
	if row >= sessionsOfOneUser && row < sessionsOfOneUser+peerSessions {
		return 0
	}
	return row % peerUsers
}

// operation is a GraphQL operation that takes $id. Its path is the gjson path of the value to check
// in the response.
type operation struct{ query, path string }

// dialect holds the compared operations as written for one server's schema.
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

// comparedServer is one of the GraphQL servers in the comparison.
type comparedServer struct {
	name string
	dialect
	*apitest.Site
	pid int
	// tokens has one token for each user, or is nil if the server needs none.
	tokens []string
	// storedThoughts is a query for the session_id, thought_number and content of the server's
	// stored thoughts.
	storedThoughts string
}

func (c *comparedServer) asOwnerOf(row int) *apitest.Client {
	owner := &apitest.Client{Site: c.Site}
	if c.tokens != nil {
		owner.Token = c.tokens[ownerOf(row)]
	}
	return owner
}

func (c *comparedServer) residentMiB(ctx context.Context) (float64, error) {
	bytes, err := residentBytes(ctx, c.pid)
	return bytes / (1 << 20), err
}
