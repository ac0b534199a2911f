package replies_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// A message with this result is large, and so stores its results as rows of their own at first.
var largeResult = "ledger\x00" + strings.Repeat(" row", 5000)

const readResults = "toolCalls { output error }"

// appendCalls appends an ended message with the pending calls a, b and c, and answers the first two.
func (c *chat) appendCalls() (node, version string) {
	c.T.Helper()
	var parts []V
	for _, id := range []string{"a", "b", "c"} {
		parts = append(parts, V{"toolCall": V{"callId": id, "name": "query"}})
	}
	added := c.Must(apitest.AppendMessage, input(V{"conversationId": c.conversation, "role": "ASSISTANT", "message": V{"parts": parts}}))
	node, version = added.Get("id").String(), added.Get("currentVersion.id").String()
	c.Must(setToolResult, input(V{"versionId": version, "callId": "a", "output": largeResult}))
	c.Must(setToolResult, input(V{"versionId": version, "callId": "b", "error": "denied"}))
	return node, version
}

func (c *chat) heldResults(t *testing.T) int {
	return pgtest.Value[int](t, c.server.Config.DatabaseURL, "SELECT count(*) FROM tool_results")
}

func TestEveryReaderSeesTheResultsOfALargeMessage(t *testing.T) {
	c := setup(t)
	node, version := c.appendCalls()
	c.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {metadata: {seen: true}}) { id } }`, V{"id": version})
	require.Equal(t, 2, c.heldResults(t))
	c.Must(setToolResult, input(V{"versionId": version, "callId": "b", "error": "denied"}))
	c.Fails("INVALID_STATE", setToolResult, input(V{"versionId": version, "callId": "b", "output": 1}))

	fork := c.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { id } }`, V{"id": node}).Get("id").String()
	check := func() {
		for _, conversation := range []string{c.conversation, fork} {
			read := c.readConversation(conversation, "leaf { currentVersion { "+readResults+" } } export(format: MARKDOWN)")
			assert.Equal(t, []string{largeResult, "", ""}, strs(read.Get("leaf.currentVersion.toolCalls.#.output")))
			assert.Equal(t, []string{"", "denied", ""}, strs(read.Get("leaf.currentVersion.toolCalls.#.error")))
			assert.Contains(t, read.Get("export").String(), "denied")
		}
	}
	check()

	// The last call never gets its result, so a job moves the others to where search reads them.
	pgtest.Exec(t, c.server.Config.DatabaseURL, "UPDATE tool_results SET created_at = created_at - interval '1 hour'")
	pgtest.Exec(t, c.server.Config.DatabaseURL, "DELETE FROM jobs WHERE kind = 'fold-tool-results'")
	c.replica() // A server that starts runs the jobs that are due.
	apitest.Eventually(t, "the original and the fork are found", func() bool {
		return c.Must(`{ search(query: "ledger denied") { nodes { version { id } } } }`, nil).Get("nodes.#").Int() == 2
	})
	assert.Zero(t, c.heldResults(t))
	check()
}

func TestOverwritingALargeMessageErasesItsResults(t *testing.T) {
	c := setup(t)
	_, version := c.appendCalls()
	c.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{toolCall: {callId: "a", name: "query"}}]}) { id } }`, V{"id": version})
	assert.Zero(t, c.heldResults(t))
	assert.JSONEq(t, `[{"output": null, "error": null}]`, c.readVersion(version, readResults).Get("toolCalls").Raw)
}

func TestAReaderSeesResultsThatAreMovedWhileItReads(t *testing.T) {
	c := setup(t)
	_, version := c.appendCalls()
	database := c.server.Config.DatabaseURL
	conn := pgtest.Connect(t, database)
	_, err := conn.Exec(t.Context(), "BEGIN; LOCK tool_results")
	require.NoError(t, err)
	read := make(chan string)
	go func() {
		response, _ := c.Try(t.Context(), `query($id: ID!) { node(id: $id) { ... on MessageVersion { `+readResults+` } } }`, V{"id": version})
		read <- response.Get("data.node.toolCalls.1.error").String()
	}()
	apitest.Eventually(t, "the reader has the version's row, and waits for its results", func() bool {
		return pgtest.Value[bool](t, database, `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%AS span%')`)
	})
	_, err = conn.Exec(t.Context(), `
		UPDATE message_versions SET folded_results = 2, parts = jsonb_set(parts, '{1}', parts->1 || (SELECT part FROM tool_results WHERE sequence = 2))
		WHERE result_count = 2;
		DELETE FROM tool_results; COMMIT`)
	require.NoError(t, err)
	assert.Equal(t, "denied", <-read)
}

func TestALargeReplySendsEveryResultToTheModel(t *testing.T) {
	c := setup(t)
	version := c.startReply(queryTool)
	for round := range 3 {
		request := c.model.Next()
		assert.Len(t, request.Get(`messages.#(role=="tool")#`).Array(), round)
		assert.Equal(t, round, strings.Count(request.Get("messages").Raw, "ledger"))
		call := fmt.Sprint("call", round)
		request.SendText("Checking.").Delta(`{"tool_calls":[{"index":0,"id":"` + call + `","type":"function","function":{"name":"query","arguments":"{}"}}]}`).Finish("tool_calls")
		c.awaitStatus(version, "AWAITING_TOOLS")
		c.Must(setToolResult, input(V{"versionId": version, "callId": call, "output": largeResult}))
	}
	require.Equal(t, 3, c.heldResults(t))
	c.model.Next().SendText("Assam.").Finish("stop")
	ended := c.awaitStatus(version, "COMPLETE")
	assert.Equal(t, "Checking.\n\nChecking.\n\nChecking.\n\nAssam.", ended.Get("content").String())
	assert.Equal(t, []string{largeResult, largeResult, largeResult}, strs(ended.Get("parts.#.output")))
	assert.Zero(t, c.heldResults(t))
}
