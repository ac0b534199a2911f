package mcp_test

import (
	"encoding/json"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// sessionlessRevision is the revision of MCP that has no handshake and no connection id.
const sessionlessRevision = "2026-07-28"

func TestAgentsWithOneTokenStayApartOnAnyReplica(t *testing.T) {
	s, ada := setup(t)
	elsewhere := s.Replica().User("ada")
	one, other := connect(ada), connect(ada)
	first := sessionOf(one.think(1, "a1", V{"branchFromThought": 1, "branchId": "a"}))
	second := sessionOf(other.via(elsewhere).think(1, "b1"))
	require.Empty(t, other.think(2, "b2").Get("branches").Array())
	require.Equal(t, 1, historyLength(one.via(s.User("bob")).think(1, "another user with the same id")))
	s.Stop()
	answer := one.via(elsewhere).think(2, "a2")
	require.Equal(t, 2, historyLength(answer))
	require.JSONEq(t, `["a"]`, answer.Get("branches").Raw)
	require.Equal(t, []string{"a1", "a2"}, thoughtContents(elsewhere, first))
	require.Equal(t, []string{"b1", "b2"}, thoughtContents(elsewhere, second))
}

func TestParallelCallsOfOneConnectionAreSerialised(t *testing.T) {
	// With one database connection for writes, a call that needed a second one would wait forever.
	smallPool := func(config *server.Config) { config.DatabaseConnections = 2 }
	s, ada := setup(t, smallPool)
	a := connect(ada)
	routes := []agent{a, a.via(s.Replica(smallPool).User("ada"))}
	const calls = 24
	for round, final := range []bool{false, true} {
		responses, errs := make([]apitest.Response, calls), make([]error, calls)
		var running sync.WaitGroup
		for i := range calls {
			running.Go(func() {
				responses[i], errs[i] = routes[i%2].try(http.MethodPost, toolCall(i, thinkingTool, thoughtArgs(1, strconv.Itoa(i), V{"nextThoughtNeeded": !final})))
			})
		}
		running.Wait()
		var lengths, expected []int
		for i, response := range responses {
			require.NoError(t, errs[i])
			lengths, expected = append(lengths, historyLength(requireSuccess(t, response.Result))), append(expected, round*calls+i+1)
		}
		require.ElementsMatch(t, expected, lengths)
		require.Equal(t, 1+round*(calls-1), sessionCount(ada), "only a last thought ends a session")
	}
}

func TestARepeatWithTheSameIdempotencyKeyIsStoredOnce(t *testing.T) {
	_, ada := setup(t)
	a := connect(ada)
	send := func(text, key string) gjson.Result {
		return requireSuccess(t, a.send(http.MethodPost, toolCall(1, thinkingTool, thoughtArgs(1, text, lastThought)), "Idempotency-Key", key).Result)
	}
	require.Equal(t, send("same", "k").Raw, send("same", "k").Raw)
	require.Equal(t, 2, historyLength(send("different", "k")))
	require.Equal(t, 3, historyLength(send("different", "l")))
	require.Equal(t, 3, sessionCount(ada))
}

func TestEndingAConnectionKeepsItsSession(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	id := sessionOf(a.think(1, "one"))
	require.Equal(t, http.StatusNoContent, a.via(s.User("bob")).send(http.MethodDelete, nil).Status)
	require.Equal(t, 2, historyLength(a.think(2, "two")))
	require.Equal(t, http.StatusNoContent, a.send(http.MethodDelete, nil).Status)
	require.Equal(t, 1, historyLength(a.think(1, "afresh")))
	require.Equal(t, "ACTIVE", storedSession(ada, id).Get("status").String())
}

func TestIdleConnectionsExpire(t *testing.T) {
	s, ada := setup(t)
	idle, busy := connect(ada), connect(ada)
	idle.think(1, "one")
	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE mcp_connections SET used_at = now() - interval '2 hours'")
	busy.think(1, "one")
	s.Stop()
	pgtest.Exec(t, s.Config.DatabaseURL, "DELETE FROM jobs")
	ada = s.Replica(func(config *server.Config) { config.MCPRetention = time.Hour }).User("ada")
	apitest.Eventually(t, "a connection expires", func() bool {
		return pgtest.Value[int](t, s.Config.DatabaseURL, "SELECT count(*) FROM mcp_connections") == 1
	})
	require.Equal(t, 1, historyLength(idle.via(ada).think(2, "two")))
	require.Equal(t, 2, historyLength(busy.via(ada).think(2, "two")))
}

func TestAConnectionNamedInTheURLSurvivesNewHandshakes(t *testing.T) {
	_, ada := setup(t)
	id := sessionOf(connectTo(ada, "/mcp?connection=writer").think(1, "one"))
	connectTo(ada, "/mcp?connection=critic").think(1, "apart")
	connectTo(ada, "/mcp?connection=writer").think(2, "two")
	require.Equal(t, []string{"one", "two"}, thoughtContents(ada, id))
}

// sessionlessCall sends a request of the revision that has no handshake.
func sessionlessCall(a agent, method string, params V, headers ...string) apitest.Response {
	a.T.Helper()
	meta := V{sdk.MetaKeyProtocolVersion: sessionlessRevision, sdk.MetaKeyClientCapabilities: V{}, sdk.MetaKeyClientInfo: V{"name": "modern", "version": "1"}}
	return a.send(http.MethodPost, rpcMessage(1, method, merged(params, V{"_meta": meta})),
		append(headers, "Mcp-Protocol-Version", sessionlessRevision, "Mcp-Method", method)...)
}

func TestWithoutAConnectionSessionIDContinuesTheSession(t *testing.T) {
	_, ada := setup(t)
	a := agent{Client: ada, path: "/mcp"}
	think := func(arguments V) gjson.Result {
		return requireSuccess(t, sessionlessCall(a, "tools/call", V{"name": thinkingTool, "arguments": arguments}, "Mcp-Name", thinkingTool).Result)
	}
	id := sessionOf(think(thoughtArgs(1, "one", V{"branchFromThought": 1, "branchId": "b"})))
	require.NotEqual(t, id, sessionOf(think(thoughtArgs(2, "perhaps another agent's"))))
	answer := think(thoughtArgs(2, "two", V{"sessionId": id}, lastThought))
	require.Equal(t, 2, historyLength(answer))
	require.JSONEq(t, `["b"]`, answer.Get("branches").Raw)
	require.Equal(t, []string{"one", "two"}, thoughtContents(ada, id))
	require.Equal(t, "modern", storedSession(ada, id).Get("agent").String())
	require.Equal(t, http.StatusNotFound, sessionlessCall(a, "prompts/list", nil).Status)
}

func TestListeningEndsAtOnce(t *testing.T) {
	s, ada := setup(t)
	wanted := V{"toolsListChanged": true, "resourceSubscriptions": []string{"file:///x"}}
	require.Equal(t, http.StatusOK, sessionlessCall(agent{Client: ada, path: "/mcp"}, "subscriptions/listen", V{"notifications": wanted}).Status)
	s.Stop()
}

// bearerTransport adds the client's token to each request.
type bearerTransport struct{ *apitest.Client }

func (b bearerTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.Token)
	return b.HTTP.Transport.RoundTrip(request)
}

// thinkTwice sends two thoughts without a sessionId through the official Go client, which tries the
// newest revision first. It checks that they share a session, and returns the negotiated revision.
func thinkTwice(t *testing.T, c *apitest.Client, transport sdk.Transport) (revision string) {
	t.Helper()
	client, err := sdk.NewClient(&sdk.Implementation{Name: "gopher", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	require.NoError(t, err)
	defer func() { require.NoError(t, client.Close()) }()
	var answer gjson.Result
	for _, arguments := range []V{thoughtArgs(1, "one"), thoughtArgs(2, "two", lastThought)} {
		result, err := client.CallTool(t.Context(), &sdk.CallToolParams{Name: thinkingTool, Arguments: arguments})
		require.NoError(t, err)
		text, err := json.Marshal(V{"result": result})
		require.NoError(t, err)
		answer = requireSuccess(t, gjson.ParseBytes(text))
	}
	require.Equal(t, []string{"one", "two"}, thoughtContents(c, sessionOf(answer)))
	require.Equal(t, "gopher", storedSession(c, sessionOf(answer)).Get("agent").String())
	return client.InitializeResult().ProtocolVersion
}

func TestTheGoClientNegotiatesARevisionThatKeepsItsSession(t *testing.T) {
	s, ada := setup(t)
	for path, revision := range map[string]string{"/mcp": "2025-11-25", "/mcp?connection=gopher": sessionlessRevision} {
		transport := &sdk.StreamableClientTransport{Endpoint: s.URL + path, HTTPClient: &http.Client{Transport: bearerTransport{ada}}}
		require.Equal(t, revision, thinkTwice(t, ada, transport))
	}
}
