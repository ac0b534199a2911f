package compat

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// The reads ask for every stored field, and for none that depends on the time of asking.
const (
	readUser = `{ viewer { id subject createdAt defaultDataSource { id } }
		dataSources { id name metadata createdAt conversations(archived: null) { nodes { id } } } }`

	readSessions = `{ sessions { totalCount edges { cursor node {
		id name problemStatement status finalAnswer jobId agent estimatedTotalThoughts metadata createdAt lastActivityAt completedAt version { id }
		statistics { totalThoughts revisionCount revisedThoughtNumbers averageThoughtLength }
		thoughts { id thoughtNumber content isRevision revisesThoughtNumber revisions { id } metadata createdAt } } } } }`

	readConversations = `{ conversations(archived: null) { totalCount edges { cursor node {
		id externalId revision dataSource { id } title titleSource systemPrompt tags pinned archived metadata createdAt lastActivityAt
		worldLine leaf { id } roots { id } leaves { nodes { id } } messages { edges { cursor } } sessions { nodes { id } }
		bookmarks { node { id } label createdAt } context { nodes { id } openAIMessages }
		nodes { nodes { id externalId kind role parentId siblingIds depth onWorldLine hidden pinned versionCount metadata createdAt
			versions { id revision isCurrent status error author content chunkCount usage { inputTokens outputTokens } thinkingSessions { id } metadata createdAt
				parts { __typename id index metadata
					... on TextPart { text } ... on ReasoningPart { text } ... on Attachment { filename mediaType url } ... on DataPart { type data }
					... on ToolCall { callId name step input status output error } } } } } } } } }`

	readAgentRuns = `{ sessions { nodes { id user { id } parent { id } continues { id } conversation { id } children { edges { cursor node { id } } }
			branches { name from { id } thoughts { id } } thoughts { branch confidence } } }
		conversations { nodes { user { id } messages { nodes { currentVersion { feedback { rating comment }
			parts { ... on Attachment { text file { id filename mediaType size sha256 createdAt } } } } } } } } }`

	readTeam = `{ users { edges { cursor node { id subject role disabled apiKeys { id name prefix readOnly actingOnly expiresAt createdBy { subject } createdAt } } } }
		feedback(allUsers: true) { edges { cursor node { rating comment createdAt version { id usage { cachedInputTokens cacheWriteTokens reasoningTokens cost } } } } }
		usage(from: "2000-01-01T00:00:00Z", groupBy: [MODEL, USER], allUsers: true) { model user { id } inputTokens cachedInputTokens outputTokens cost } }`

	followEvents = `subscription($after: Cursor) { events(after: $after) { cursor kind occurredAt
		... on SessionCreated { session { id } } ... on SessionClosed { session { id } } ... on SessionUpdated { session { id } } ... on SessionDeleted { sessionId }
		... on ThoughtAdded { thought { id } } ... on DataSourceChanged { dataSourceId } ... on ConversationDeleted { conversationId }
		... on ConversationCreated { conversation { id } } ... on ConversationUpdated { conversation { id } }
		... on NodeAdded { node { id } } ... on NodeUpdated { node { id } } ... on NodesDeleted { nodeIds }
		... on WorldLineSwitched { previousLeafId leafId worldLine }
		... on ChunkAppended { versionId sequence partIndex text partMetadata newPart { id } }
		... on VersionAdded { version { id } } ... on VersionUpdated { statusThen version { id } } } }`
)

// recordAnswers fills an empty server with the sample data, and records its responses.
func recordAnswers(t *testing.T, site *apitest.Site) answers {
	c := site.User(owner)
	start := c.Cursor()
	data := writeSampleData(site)
	recorded := answers{Replays: recordReplays(t, c, start), Keys: data.keys, Files: data.files}
	recorded.Replays = append(recorded.Replays, recordErasure(t, site, start))

	ask := func(user, query string, variables V, code string) exchange {
		answered := request{user, oneLine(query), variables}.send(t, site)
		require.Equal(t, code, answered.Code, "%s\n%v", query, variables)
		return answered
	}
	note := func(user, query string, variables V, code string) {
		recorded.Reads = append(recorded.Reads, ask(user, query, variables, code))
	}
	for _, user := range []string{owner, neighbour} {
		for _, query := range []string{readUser, readSessions, readConversations, readAgentRuns} {
			note(user, query, nil, "")
		}
	}
	note(owner, `query($job: String, $tag: String, $external: String!) { sessions(jobId: $job) { nodes { id } }
		conversations(tag: $tag, pinned: true) { nodes { id } }
		conversationByExternalId(externalId: $external) { id nodeByExternalId(externalId: $external) { id } } }`,
		V{"job": awkwardText, "tag": awkwardText, "external": awkwardText}, "")
	pages := c.Data(`query($id: ID!) { sessions(first: 1) { pageInfo { endCursor } } conversations(first: 1) { pageInfo { endCursor } }
		conversation(id: $id) { messages(first: 1) { pageInfo { endCursor } } } }`, V{"id": data.conversation})
	note(owner, `query($id: ID!, $session: String, $conversation: String, $message: String) {
		sessions(after: $session) { nodes { id } } conversations(after: $conversation) { nodes { id } }
		conversation(id: $id) { messages(after: $message) { nodes { id } } } }`, V{
		"id": data.conversation, "session": pages.Get("sessions.pageInfo.endCursor").String(),
		"conversation": pages.Get("conversations.pageInfo.endCursor").String(), "message": pages.Get("conversation.messages.pageInfo.endCursor").String(),
	}, "")
	// The child that was active last is visible only in the path that a switch would take.
	note(owner, `query($id: ID!, $node: ID) { conversation(id: $id) { messages(through: $node) { nodes { id } } } }`,
		V{"id": data.conversation, "node": data.inactiveRoot}, "")
	const search = `{ search(query: "SLACK wat") { nodes { version { id } snippet { text matched } } } }`
	apitest.Eventually(t, "the message is indexed", func() bool { return len(c.Must(search, nil).Get("nodes").Array()) == 1 })
	note(owner, search, nil, "")
	note(owner, `query($id: ID!) { node(id: $id) { id } }`, V{"id": neighbour}, "FORBIDDEN")
	note(operator, readTeam, nil, "")
	note(owner, `query($metadata: JSON) { sessions(metadata: $metadata) { nodes { id } } conversations(metadata: $metadata) { nodes { id } } }`,
		V{"metadata": V{"nested": V{"list": []any{true}}}}, "")

	for _, retry := range data.retries {
		recorded.Retries = append(recorded.Retries, ask(owner, retry.Query, retry.Variables, retry.Code))
	}
	requireEveryKind(t, c, encode(t, recorded))
	return recorded
}

// recordReplays subscribes from the start and from the middle of the event log. A final write marks the end.
func recordReplays(t *testing.T, c *apitest.Client, start string) []replay {
	last := c.NewSession()
	events, cursors := eventsUntil(t, c.Subscribe(followEvents, V{"after": start}), last)
	middle := len(events) / 2
	return []replay{
		{request{owner, oneLine(followEvents), V{"after": start}}, events},
		{request{owner, oneLine(followEvents), V{"after": cursors[middle]}}, events[middle+1:]},
	}
}

// recordErasure replays the erasure as the operator sees it.
func recordErasure(t *testing.T, site *apitest.Site, start string) replay {
	query := `subscription($after: Cursor) { events(after: $after, allUsers: true, kinds: [USER_DELETED, SESSION_CREATED]) {
		cursor kind userId ... on SessionCreated { session { id } } } }`
	last := site.User(operator).Must(`{ sessions(allUsers: true, first: 1) { nodes { id } } }`, nil).Get("nodes.0.id").String()
	events, _ := eventsUntil(t, site.User(operator).Subscribe(query, V{"after": start}), last)
	return replay{request{operator, oneLine(query), V{"after": start}}, events}
}

// eventsUntil reads up to the creation of that session, and closes the subscription.
func eventsUntil(t *testing.T, subscription *apitest.Subscription, session string) (events []any, cursors []string) {
	for ended := false; !ended; {
		event := subscription.Next()
		events, cursors = append(events, decode[any](t, event.Raw)), append(cursors, event.Get("cursor").String())
		ended = event.Get("session.id").String() == session
	}
	require.NoError(t, subscription.Close())
	return events, cursors
}

// requireEveryKind fails if the schema has a kind of data that the sample data lacks.
func requireEveryKind(t *testing.T, c *apitest.Client, recording string) {
	for _, name := range []string{"EventKind", "MessagePart", "SessionStatus", "ChatNodeKind", "ToolCallStatus"} {
		kinds := c.Must(`query($name: String!) { __type(name: $name) { enumValues { name } possibleTypes { name } } }`, V{"name": name}).
			Get(`[enumValues.#.name,possibleTypes.#.name]|@flatten`)
		require.NotEmpty(t, kinds.Array(), name)
		for _, kind := range apitest.Strings(kinds) {
			require.True(t, strings.Contains(recording, `"`+kind+`"`), "the sample data has no %s of the kind %s", name, kind)
		}
	}
}

func oneLine(query string) string { return strings.Join(strings.Fields(query), " ") }
