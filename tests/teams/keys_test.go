package teams_test

import (
	"io"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestAKeyStandsForItsUserAndOnlyItsHashIsStored(t *testing.T) {
	s := setup(t)
	key, id := s.key(s.ada, V{"subject": "agent", "name": "=nightly\n"})
	assert.Regexp(t, `^tl_[0-9a-f]{64}$`, key.Token)
	assert.Equal(t, "agent", key.Must(whoAmI, nil).Get("subject").String())
	listed := func() gjson.Result {
		return s.User("agent").Must(`{ viewer { apiKeys { id name prefix createdBy { subject } lastUsedAt } } }`, nil).Get("apiKeys.0")
	}
	assert.Equal(t, []string{id, "=nightly\n", key.Token[:9], "ada"}, strs(listed().Get("[id,name,prefix,createdBy.subject]")))
	apitest.Eventually(t, "the key's use is recorded", func() bool { return listed().Get("lastUsedAt").String() != "" })
	assert.NotContains(t, dump(t, s.Config.DatabaseURL), key.Token[9:])

	wrong := s.WithToken(key.Token+"0").Do(whoAmI, nil)
	assert.Equal(t, "UNAUTHENTICATED", wrong.Code())
	assert.NotContains(t, wrong.Raw+s.Log.String(), key.Token[9:])

	key.Must(revokeKey, V{"id": id})
	key.Fails("UNAUTHENTICATED", whoAmI, nil)
	s.ada.Must(revokeKey, V{"id": id})
	s.ada.Fails("NOT_FOUND", revokeKey, V{"id": idOf(s.ada)})
	assert.Equal(t, "[]", s.ada.Must(`{ user(subject: "agent") { apiKeys { id } } }`, nil).Get("apiKeys").Raw)
}

func TestSigningInTakesNoQuery(t *testing.T) {
	s := setup(t)
	key, _ := s.key(s.ada, nil)
	clients := []*apitest.Client{key, key.ActingFor("customer"), s.User("customer")}
	for _, client := range clients {
		idOf(client)
	}
	before := s.Metric("thoughtline_database_statements_total", `pool="reads"`)
	for _, client := range slices.Repeat(clients, 20) {
		idOf(client)
	}
	assert.InDelta(t, before, s.Metric("thoughtline_database_statements_total", `pool="reads"`), 0)
}

func TestAKeyNeverGivesMoreThanItsMakerHad(t *testing.T) {
	s := setup(t)
	s.withRole("deputy", "ADMIN")
	for _, subject := range []string{"deputy", "root"} {
		s.ada.Fails("FORBIDDEN", createKey, input(V{"name": "k", "subject": subject}))
	}
	s.ada.Fails("BAD_INPUT", createKey, input(V{"name": "k", "subject": "member", "actingOnly": true}))
	s.ada.Fails("BAD_INPUT", createKey, input(V{"name": " "}))
	s.ada.Fails("BAD_INPUT", createKey, input(V{"name": "k", "expiresAt": time.Now().Add(-time.Second)}))
	assert.EqualValues(t, 2, s.ada.Must(`{ users { totalCount } }`, nil).Get("totalCount").Int(), "a refused key creates nobody")

	expiry := time.Now().Add(time.Hour).Truncate(time.Second)
	brief, _ := s.key(s.ada, V{"expiresAt": expiry})
	brief.Fails("FORBIDDEN", createKey, input(V{"name": "k"}))
	brief.Fails("FORBIDDEN", createKey, input(V{"name": "k", "expiresAt": expiry.Add(time.Second)}))
	brief.Must(createKey, input(V{"name": "k", "expiresAt": expiry}))
}

func TestRaisingARoleRevokesTheKeysThatOthersMade(t *testing.T) {
	s := setup(t)
	deputy := s.withRole("deputy", "ADMIN")
	own, _ := s.key(deputy, nil)
	s.update(idOf(deputy), V{"role": "VIEWER"})
	given, _ := s.key(s.ada, V{"subject": "deputy"})
	s.update(idOf(deputy), V{"role": "MEMBER"})
	assert.Equal(t, "MEMBER", given.Must(whoAmI, nil).Get("role").String())

	// The operator can raise a role too.
	named := s.Replica(func(config *server.Config) { config.Admins = []string{"deputy"} })
	named.WithToken(given.Token).Fails("UNAUTHENTICATED", whoAmI, nil)
	assert.Equal(t, "ADMIN", named.WithToken(own.Token).Must(whoAmI, nil).Get("role").String())

	s.update(idOf(deputy), V{"role": "VIEWER"})
	given.Fails("UNAUTHENTICATED", whoAmI, nil)
	assert.Equal(t, "VIEWER", own.Must(whoAmI, nil).Get("role").String())
}

func TestAnExpiredKeyIsRefused(t *testing.T) {
	s := setup(t)
	key, _ := s.key(s.ada, V{"expiresAt": time.Now().Add(time.Hour)})
	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE api_keys SET expires_at = now()")
	assert.Contains(t, key.Fails("UNAUTHENTICATED", whoAmI, nil).Raw, "expired")
}

func TestRevokingTokensRefusesThoseIssuedUntilThen(t *testing.T) {
	s := setup(t)
	old, undated := s.User("agent"), s.WithToken(tokenIssuedAt(t, "agent", time.Time{}))
	key, _ := s.key(s.ada, V{"subject": "agent"})
	s.ada.Must(`mutation($id: ID!) { revokeTokens(userId: $id) { id } }`, V{"id": idOf(undated)})
	old.Fails("UNAUTHENTICATED", whoAmI, nil)
	undated.Fails("UNAUTHENTICATED", whoAmI, nil)
	assert.Equal(t, idOf(key), idOf(s.WithToken(tokenIssuedAt(t, "agent", time.Now().Add(time.Second)))))
}

// openEventStream starts a subscription over server-sent events, and returns the rest of its body.
func openEventStream(t *testing.T, user *apitest.Client) io.Reader {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, user.URL+"/graphql?query=subscription{events{kind}}", nil)
	require.NoError(t, err)
	maps.Copy(request.Header, user.Header)
	request.Header.Set("Authorization", "Bearer "+user.Token)
	request.Header.Set("Accept", "text/event-stream")
	response, err := user.HTTP.Do(request)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(t, http.StatusOK, response.StatusCode)
	return response.Body
}

// The server sends no notification for these changes, so there is none that could be lost. The test also keeps ending
// the connections that listen, so that it would fail if the server came to depend on one.
func TestLosingRightsEndsSocketsAndStreamsOnAnotherReplica(t *testing.T) {
	s := setup(t)
	replica := s.Replica(withAdmin)
	bystander := replica.User("bystander")
	unaffected := bystander.Subscribe(`subscription { events { kind } }`, nil)
	for name, c := range map[string]struct {
		acting, byKey bool
		end           func(actor, customer, key string)
		then          string
	}{
		"revoking the key": {byKey: true, then: "UNAUTHENTICATED", end: func(_, _, key string) { s.ada.Must(revokeKey, V{"id": key}) }},
		"revoking the tokens": {then: "UNAUTHENTICATED", end: func(actor, _, _ string) {
			s.ada.Must(`mutation($id: ID!) { revokeTokens(userId: $id) { id } }`, V{"id": actor})
		}},
		"disabling":                    {then: "UNAUTHENTICATED", end: func(actor, _, _ string) { s.update(actor, V{"disabled": true}) }},
		"disabling a key's user":       {byKey: true, then: "UNAUTHENTICATED", end: func(actor, _, _ string) { s.update(actor, V{"disabled": true}) }},
		"erasing":                      {then: "UNAUTHENTICATED", end: func(actor, _, _ string) { s.ada.Must(deleteUser, V{"id": actor}) }},
		"demoting":                     {end: func(actor, _, _ string) { s.update(actor, V{"role": "MEMBER"}) }},
		"demoting one who acts":        {acting: true, byKey: true, then: "FORBIDDEN", end: func(actor, _, _ string) { s.update(actor, V{"role": "MEMBER"}) }},
		"disabling the user acted for": {acting: true, then: "FORBIDDEN", end: func(_, customer, _ string) { s.update(customer, V{"disabled": true}) }},
		"erasing the user acted for":   {acting: true, then: "FORBIDDEN", end: func(_, customer, _ string) { s.ada.Must(deleteUser, V{"id": customer}) }},
	} {
		actor, customer := s.withRole(name, "VIEWER"), idOf(s.User("customer of "+name))
		actorID, client := idOf(actor), replica.WithToken(actor.Token)
		key, keyID := s.key(s.ada, V{"subject": name})
		if c.byKey {
			client.Token = key.Token
		}
		if c.acting {
			client = client.ActingFor("customer of " + name)
		}
		socket, stream := client.Subscribe(`subscription { thoughtAdded { cursor } }`, nil), openEventStream(t, client)
		pgtest.Exec(t, s.Config.DatabaseURL, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'")
		c.end(actorID, customer, keyID)

		_, err := socket.Read()
		assert.True(t, websocket.IsCloseError(err, 4403), "%s: %v", name, err)
		rest, err := io.ReadAll(stream)
		require.NoError(t, err)
		assert.NotContains(t, string(rest), "complete", name)
		assert.Equal(t, c.then, client.Do(whoAmI, nil).Code(), name)
	}
	bystander.NewSession()
	assert.Equal(t, "SESSION_CREATED", unaffected.Next().Get("kind").String())
}

func TestAReplicaThatMissedManyChangesForgetsEveryone(t *testing.T) {
	s := setup(t)
	user := s.User("agent")
	socket := user.Subscribe(`subscription { events { kind } }`, nil)
	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE users SET disabled = true; UPDATE access_state SET revision = revision + 1000")
	_, err := socket.Read()
	assert.True(t, websocket.IsCloseError(err, 4403), err)
	user.Fails("UNAUTHENTICATED", whoAmI, nil)
}

func TestAFilesAddressLastsOnlyAsLongAsItsHoldersRights(t *testing.T) {
	s := setup(t)
	owner, support, anyone := fill(s.User("owner")), s.withRole("support", "VIEWER"), s.WithToken("")
	addressFor := func(user *apitest.Client) string {
		return user.Must(fileAddress, V{"id": owner.ids["file"]}).Get("url").String()
	}
	own, read, acted := addressFor(owner.Client), addressFor(support), addressFor(support.ActingFor("owner"))
	statuses := func() []int {
		return []int{anyone.Fetch(own).Status, anyone.Fetch(read).Status, anyone.Fetch(acted).Status}
	}
	assert.Equal(t, []int{200, 200, 200}, statuses())
	s.update(idOf(support), V{"role": "MEMBER"})
	assert.Equal(t, []int{200, 403, 403}, statuses())
	s.update(idOf(support), V{"role": "VIEWER"})
	s.update(owner.ids["user"], V{"disabled": true})
	assert.Equal(t, []int{403, 200, 403}, statuses())
	s.ada.Must(deleteUser, V{"id": owner.ids["user"]})
	assert.Equal(t, []int{403, 404, 403}, statuses())
	assert.NotContains(t, s.Log.String(), "signature")
}
