// Package replies_test checks streaming, replies and titles from outside, against a scripted model.
package replies_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

const (
	apiKey = "the-operators-key"

	versionFields = `id revision status error author content chunkCount metadata usage { inputTokens outputTokens } node { id }
		parts { __typename metadata ... on TextPart { text } ... on ReasoningPart { text } ... on ToolCall { callId name step input callStatus: status output callError: error } }`
	generateReply   = `mutation($input: GenerateReplyInput!) { generateReply(input: $input) { ` + versionFields + ` } }`
	regenerateReply = `mutation($input: RegenerateReplyInput!) { regenerateReply(input: $input) { ` + versionFields + ` } }`
	appendChunk     = `mutation($input: AppendChunkInput!) { appendChunk(input: $input) { chunkCount } }`
	setToolResult   = `mutation($input: SetToolResultInput!) { setToolResult(input: $input) { ` + versionFields + ` } }`
	finishVersion   = `mutation($input: FinishVersionInput!) { finishVersion(input: $input) { ` + versionFields + ` } }`
)

// chat is a user with a conversation that holds one question, on a server with a scripted model.
type chat struct {
	*apitest.Client
	server                 *apitest.Server
	model                  *model.Server
	conversation, question string
}

func setup(t *testing.T, options ...func(*server.Config)) *chat {
	t.Helper()
	t.Parallel()
	c := &chat{model: model.Start(t)}
	c.server = apitest.Start(t, append([]func(*server.Config){c.withModel}, options...)...)
	return c.startConversation(c.server.User("ada"))
}

func (c *chat) startConversation(user *apitest.Client) *chat {
	c.Client = user
	c.conversation = c.NewConversation(V{"title": "Tea", "systemPrompt": "Be brief."})
	c.question = c.AppendMessage(c.conversation, "USER", "Which tea?")
	return c
}

func (c *chat) withModel(config *server.Config) {
	config.LLM.BaseURL, config.LLM.APIKey, config.LLM.Models = c.model.URL, apiKey, []string{"small", "large"}
}

// replica starts another server on the database, and returns the same user's client for it.
func (c *chat) replica() *apitest.Client { return c.server.Replica(c.withModel).User("ada") }

// startReply starts a reply to the question, and returns its version's id.
func (c *chat) startReply(options V) string {
	c.T.Helper()
	return c.Must(generateReply, input(V{"parentId": c.question, "options": options})).Get("id").String()
}

func (c *chat) readVersion(version, fields string) gjson.Result {
	c.T.Helper()
	return c.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion { `+fields+` } } }`, V{"id": version})
}

func (c *chat) readConversation(id, fields string) gjson.Result {
	c.T.Helper()
	return c.Must(`query($id: ID!) { conversation(id: $id) { `+fields+` } }`, V{"id": id})
}

// awaitStatus waits until the version is no longer STREAMING, and then requires it to have that
// status.
func (c *chat) awaitStatus(version, status string) gjson.Result {
	c.T.Helper()
	var got gjson.Result
	apitest.Eventually(c.T.(testing.TB), "the version settles", func() bool {
		got = c.readVersion(version, versionFields)
		return got.Get("status").String() != "STREAMING"
	})
	require.Equal(c.T, status, got.Get("status").String(), "%.800s", got.Raw)
	return got
}

func (c *chat) awaitContent(version, content string) {
	c.T.Helper()
	apitest.Eventually(c.T.(testing.TB), "the text is stored", func() bool { return c.readVersion(version, "content").Get("content").String() == content })
}
