package teams_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestActingCreatesTheUserAndRunsAsThem(t *testing.T) {
	s := setup(t)
	backend, _ := s.key(s.ada, V{"actingOnly": true})
	backend.Fails("FORBIDDEN", whoAmI, nil)
	for _, subject := range []string{"auth0|17", "a b,c+d%e", "名前\x00", "root"} {
		acting := backend.ActingFor(subject)
		viewer := acting.Must(whoAmI, nil)
		assert.Equal(t, []string{subject, "MEMBER"}, strs(viewer.Get("[subject,role]")))
		s.User(subject).Must(`query($id: ID!) { session(id: $id) { id } }`, V{"id": acting.NewSession()})
		acting.Fails("FORBIDDEN", `{ users { totalCount } }`, nil)
	}
	assert.Zero(t, s.ada.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
}

func TestOnlyAWritingAdminCreatesAUserByActing(t *testing.T) {
	s := setup(t)
	readOnly, _ := s.key(s.ada, V{"readOnly": true})
	readOnly.ActingFor("newcomer").Fails("FORBIDDEN", whoAmI, nil)
	s.withRole("support", "VIEWER").ActingFor("newcomer").Fails("FORBIDDEN", whoAmI, nil)
	assert.Equal(t, "null", s.ada.Must(`{ user(subject: "newcomer") { id } }`, nil).Raw)

	s.update(idOf(s.User("banned")), V{"disabled": true})
	s.ada.ActingFor("banned").Fails("FORBIDDEN", whoAmI, nil)
}

func TestAMalformedHeaderNeverRunsAsAnyone(t *testing.T) {
	s := setup(t)
	for _, values := range [][]string{{""}, {"%20"}, {"a", "b"}, {"a", "a"}, {"a,b"}, {"a b"}, {"%"}, {"%zz"}, {"%ff"}, {"é"}, {strings.Repeat("a", 256)}} {
		client := s.User("ada")
		client.Header = http.Header{"Thoughtline-User": values}
		client.Fails("BAD_INPUT", whoAmI, nil)
		assert.Equal(t, http.StatusBadRequest, client.Fetch("/export").Status, values)
		assert.Equal(t, http.StatusBadRequest, callTool(t, client, "list_sessions", V{}).Status, values)
		upload, err := client.TryFile(t.Context(), apitest.UploadFile, apitest.File{Name: "a", Content: []byte("a")})
		require.NoError(t, err)
		assert.Equal(t, "BAD_INPUT", upload.Code(), values)
		_, err = client.Connect(t.Context())
		assert.True(t, websocket.IsCloseError(err, 4400), "%v: %v", values, err)
	}
	assert.EqualValues(t, 1, s.ada.Must(`{ users { totalCount } }`, nil).Get("totalCount").Int())
}

func TestASocketActsForTheUserInItsFirstMessage(t *testing.T) {
	s := setup(t)
	signIn := func(header http.Header, keys string) (string, error) {
		socket, err := s.Dial(t.Context(), apitest.CurrentProtocol, header)
		require.NoError(t, err)
		defer func() { _ = socket.Close() }()
		message := `{"type": "connection_init", "payload": {"Authorization": "Bearer ` + s.ada.Token + `", ` + keys + `}}`
		require.NoError(t, socket.WriteMessage(websocket.TextMessage, []byte(message)))
		if _, err := socket.Read(); err != nil {
			return "", err
		}
		require.NoError(t, socket.Start("1", whoAmI, nil))
		answer, err := socket.Read()
		return answer.Get("payload.data.viewer.subject").String(), err
	}
	for _, header := range []http.Header{nil, {"Thoughtline-User": {"a%20b"}}} {
		subject, err := signIn(header, `"thoughtline-user": "a%20b"`)
		require.NoError(t, err)
		assert.Equal(t, "a b", subject)
	}
	for _, keys := range []string{
		`"Thoughtline-User": ""`, `"Thoughtline-User": null`, `"Thoughtline-User": 17`, `"Thoughtline-User": ["a"]`, `"Thoughtline-User": "a", "Thoughtline-User": "b"`,
	} {
		_, err := signIn(nil, keys)
		assert.True(t, websocket.IsCloseError(err, 4400), "%s: %v", keys, err)
	}
	_, err := signIn(http.Header{"Thoughtline-User": {"a"}}, `"Thoughtline-User": "b"`)
	assert.True(t, websocket.IsCloseError(err, 4400), err)
}

func TestEachCustomerHasTheirOwnLimits(t *testing.T) {
	s := setup(t, func(config *server.Config) { config.RateLimit, config.StorageQuota = 0.001, 1 })
	first, second := s.ada.ActingFor("first"), s.ada.ActingFor("second")
	first.NewSession()
	first.Fails("RATE_LIMITED", whoAmI, nil)
	s.User("first").Fails("RATE_LIMITED", whoAmI, nil)
	second.NewSession()
	assert.Zero(t, s.ada.Must(`{ viewer { storage { usedBytes } } }`, nil).Get("storage.usedBytes").Int())
}
