package mcp_test

import (
	"bytes"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var notification = []byte(`{"jsonrpc": "2.0", "method": "notifications/initialized"}`)

func batchOf(messages ...[]byte) []byte {
	return slices.Concat([]byte("["), bytes.Join(messages, []byte(",")), []byte("]"))
}

func mixedBatch() []byte {
	return batchOf(toolCall(1, thinkingTool, thoughtArgs(1, "one")), notification, rpcMessage(2, "no/such/method", nil), toolCall(3, thinkingTool, thoughtArgs(2, "two")))
}

func requireMixedBatchAnswered(t *testing.T, ada *apitest.Client, responses gjson.Result) {
	t.Helper()
	require.Equal(t, "[1,2,3]", responses.Get("#.id").Raw, responses.Raw)
	require.EqualValues(t, -32601, responses.Get("1.error.code").Int())
	require.Equal(t, []string{"one", "two"}, thoughtContents(ada, sessionOf(requireSuccess(t, responses.Get("2")))))
}

func TestABatchIsAnsweredInOrderOverHTTP(t *testing.T) {
	_, ada := setup(t)
	a := connect(ada)
	response := a.send(http.MethodPost, mixedBatch())
	require.True(t, gjson.Valid(response.Raw))
	requireMixedBatchAnswered(t, ada, response.Result)
	require.Equal(t, http.StatusAccepted, a.send(http.MethodPost, batchOf(notification)).Status)
}

func TestABatchIsAnsweredInOrderOverStdio(t *testing.T) {
	s, ada := setup(t)
	b := startBridge(t, "--url", s.URL, "--token", ada.Token)
	b.write(mixedBatch())
	require.True(t, b.stdout.Scan(), "%s", b.stderr)
	requireMixedBatchAnswered(t, ada, gjson.Parse(b.stdout.Text()))
	require.NoError(t, b.stdin.Close())
	b.requireExit()
}

func TestABadBatchStoresNothing(t *testing.T) {
	_, ada := setup(t)
	a, thought := connect(ada), toolCall(1, thinkingTool, thoughtArgs(1, "one"))
	for words, response := range map[string]apitest.Response{
		"JSON-RPC 2.0 object":  a.send(http.MethodPost, batchOf(thought, []byte("7"))),
		"initialize cannot":    a.send(http.MethodPost, batchOf(thought, handshake(2))),
		"the limit is 100":     a.send(http.MethodPost, batchOf(slices.Repeat([][]byte{thought}, 101)...)),
		"has no batches since": a.send(http.MethodPost, batchOf(thought), "Mcp-Protocol-Version", "2025-06-18"),
	} {
		require.Equal(t, http.StatusBadRequest, response.Status, words)
		require.Contains(t, response.Get("error.message").String(), words)
	}
	require.Zero(t, sessionCount(ada))
}

func TestEachRequestOfABatchCountsTowardTheRateLimit(t *testing.T) {
	// At this rate the user's allowance is one request, and it is not renewed within the test.
	_, ada := setup(t, func(c *server.Config) { c.RateLimit = 0.0001 })
	responses := agent{Client: ada, path: "/mcp"}.send(http.MethodPost, batchOf(rpcMessage(1, "ping", nil), rpcMessage(2, "ping", nil)))
	require.Equal(t, `[{},2,"RATE_LIMITED"]`, responses.Get("[0.result,1.id,1.error.data.code]").Raw)
}
