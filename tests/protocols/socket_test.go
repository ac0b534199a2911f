package protocols_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestCloseCodes(t *testing.T) {
	s, ada := setup(t)
	signIn := encode(t, initMessage(ada.Token))
	subscribe := encode(t, V{"type": "subscribe", "id": strings.Repeat("é", 100), "payload": V{"query": thoughts}})
	for name, test := range map[string]struct {
		messages []string
		code     int
	}{
		"not JSON":                  {[]string{"hello"}, 4400},
		"not an object":             {[]string{"[]"}, 4400},
		"an unknown type":           {[]string{signIn, `{"type":"greet"}`}, 4400},
		"the other protocol's type": {[]string{signIn, `{"type":"start","id":"1","payload":{"query":"{cursor}"}}`}, 4400},
		"an init of another shape":  {[]string{`{"type":"connection_init","payload":"token"}`}, 4400},
		"no id":                     {[]string{signIn, `{"type":"subscribe","payload":{"query":"{cursor}"}}`}, 4400},
		"no payload":                {[]string{signIn, `{"type":"subscribe","id":"1"}`}, 4400},
		"subscribing before init":   {[]string{subscribe}, 4401},
		"no token":                  {[]string{`{"type":"connection_init"}`}, 4403},
		"a bad token":               {[]string{encode(t, initMessage("nonsense"))}, 4403},
		"an id in use":              {[]string{signIn, subscribe, subscribe}, 4409},
		"a second init":             {[]string{signIn, signIn}, 4429},
		"much text before init":     {[]string{encode(t, initMessage(strings.Repeat("x", 100_000)))}, 1009},
	} {
		t.Run(name, func(t *testing.T) {
			p := dial(t, ada, apitest.CurrentProtocol)
			for _, message := range test.messages {
				require.NoError(t, p.WriteMessage(websocket.TextMessage, []byte(message)))
			}
			if test.messages[0] == signIn {
				p.expect("connection_ack")
			}
			require.NotEmpty(t, p.expectClose(test.code))
		})
	}
	dial(t, ada, "chat").expectClose(4406)

	legacy := connect(t, ada, apitest.LegacyProtocol)
	legacy.send(V{"type": "connection_terminate"})
	legacy.expectClose(websocket.CloseNormalClosure)
	awaitMetric(t, s, "thoughtline_sockets", 0)
	awaitMetric(t, s, "thoughtline_subscribers", 0)
}

func TestALateInitIsClosed(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.PingInterval = time.Second })
	dial(t, ada, apitest.CurrentProtocol).expectClose(4408)
}

func TestTheTokenMayComeInTheHandshake(t *testing.T) {
	s, ada := setup(t)
	socket, err := s.Dial(t.Context(), apitest.CurrentProtocol, http.Header{"Authorization": {"Bearer " + ada.Token}})
	require.NoError(t, err)
	defer func() { _ = socket.Close() }()
	p := testSocket{socket, t}
	p.send(V{"type": "ping", "payload": V{"n": 1}})
	require.JSONEq(t, `{"n":1}`, p.expect("pong").Get("payload").Raw)
	p.send(V{"type": "connection_init"})
	p.expect("connection_ack")
	require.Equal(t, "ada", p.execute(viewer, nil).Get("subject").String())
}

func TestOperationsOnASocket(t *testing.T) {
	s, ada := setup(t)
	for _, protocol := range bothProtocols {
		p := connect(t, ada, protocol)
		// execute reuses one id, each time as soon as that id is free.
		for range 20 {
			require.Equal(t, "ada", p.execute(viewer, nil).Get("subject").String())
		}
		session := p.execute(apitest.CreateSession, apitest.Input()).Get("id").String()

		p.start("1", `{ nothing }`, nil)
		require.Equal(t, "BAD_INPUT", p.expectError().Get("extensions.code").String())
		p.start("1", `subscription { thoughtAdded(after: "damaged") { cursor } }`, nil)
		require.Equal(t, "BAD_INPUT", p.expectError().Get("extensions.code").String())

		p.start("1", `subscription { thoughtAdded { cursor } }`, nil)
		// The legacy protocol replaces an operation if its id is used again.
		if !p.legacy() {
			p.stop("1")
		}
		p.start("1", fmt.Sprintf(`subscription { thoughtAdded(sessionId: %q) { thought { content } } }`, session), nil)
		p.stop("never started")
		p.execute(viewer, nil)
		awaitMetric(t, s, "thoughtline_subscribers", 1)
		ada.AddThought(session, "one")
		require.Equal(t, "one", p.expectData("1").Get("thought.content").String())

		p.stop("1")
		awaitMetric(t, s, "thoughtline_subscribers", 0)
		ada.AddThought(session, "unheard")
		p.execute(viewer, nil)
	}
}

func TestAReadOnlyTokenCannotMutateOnASocket(t *testing.T) {
	s, _ := setup(t)
	p := connect(t, s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true})), apitest.CurrentProtocol)
	p.start("1", apitest.CreateSession, apitest.Input())
	require.Equal(t, "FORBIDDEN", p.expect("next").Get("payload.errors.0.extensions.code").String())
}

func TestTheCapOnASocketsOperations(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.SubscriptionsPerSocket = 3 })
	for _, protocol := range bothProtocols {
		p := connect(t, ada, protocol)
		for _, id := range []string{"1", "2", "3", "4"} {
			p.start(id, thoughts, nil)
		}
		refusal := p.expectError()
		require.Equal(t, "LIMIT_EXCEEDED", refusal.Get("extensions.code").String())
		require.EqualValues(t, 3, refusal.Get("extensions.limit").Int())
		p.stop("2")
		p.execute(viewer, nil)
	}
}

func TestTheRequestSizeLimit(t *testing.T) {
	const limit = 100_000
	_, ada := setup(t, func(config *server.Config) { config.Limits.RequestBytes = limit })
	padded := func(v V, size int) string {
		text := encode(t, v)
		return text + strings.Repeat(" ", size-len(text))
	}

	require.Equal(t, http.StatusOK, request(t, ada, http.MethodPost, "/graphql", padded(V{"query": viewer}, limit)).Status)
	refused := request(t, ada, http.MethodPost, "/graphql", padded(V{"query": viewer}, limit+1))
	require.Equal(t, http.StatusRequestEntityTooLarge, refused.Status)
	require.JSONEq(t, `{"code":"LIMIT_EXCEEDED","status":400,"limit":100000}`, refused.at("errors.0.extensions"))

	for _, protocol := range bothProtocols {
		// The close frame must also reach a peer that is still sending.
		for _, size := range []int{limit + 1, 50 * limit} {
			p := connect(t, ada, protocol)
			require.NoError(t, p.WriteMessage(websocket.TextMessage, []byte(padded(p.startMessage("1", viewer, nil), limit))))
			p.expectData("1")
			p.expect("complete")
			_ = p.WriteMessage(websocket.TextMessage, []byte(padded(p.startMessage("1", viewer, nil), size)))
			require.Contains(t, p.expectClose(websocket.CloseMessageTooBig), "100000 bytes")
		}
	}
}
