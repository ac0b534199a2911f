package teams_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestWithoutAdminsEveryoneIsAMember(t *testing.T) {
	s := setup(t)
	s.withRole("support", "VIEWER")
	key, _ := s.key(s.ada, V{"actingOnly": true})
	s.update(idOf(s.User("banned")), V{"disabled": true})

	plain := s.Replica()
	for _, subject := range []string{"ada", "support"} {
		assert.Equal(t, "MEMBER", plain.User(subject).Must(whoAmI, nil).Get("role").String())
		plain.User(subject).Fails("FORBIDDEN", `{ sessions(allUsers: true) { totalCount } }`, nil)
	}
	plain.WithToken(key.Token).ActingFor("support").Fails("FORBIDDEN", whoAmI, nil)
	plain.User("banned").Fails("UNAUTHENTICATED", whoAmI, nil)
}

func TestAdminsWithAProviderNeedAnAudience(t *testing.T) {
	config := server.DefaultConfig()
	config.Admins, config.JWKSURL = []string{"ada"}, "http://127.0.0.1:1/keys"
	_, err := server.Start(t.Context(), config)
	require.ErrorContains(t, err, "--jwt-audience")
}

func TestANamedAdminCannotBeLockedOut(t *testing.T) {
	s := setup(t)
	root := idOf(s.User("root"))
	s.ada.Fails("FORBIDDEN", updateUser, V{"id": root, "input": V{"role": "VIEWER"}})
	s.ada.Fails("FORBIDDEN", updateUser, V{"id": root, "input": V{"disabled": true}})
	s.ada.Fails("FORBIDDEN", deleteUser, V{"id": root})
	assert.Equal(t, "ADMIN", s.User("root").Must(whoAmI, nil).Get("role").String())
	s.ada.Fails("NOT_FOUND", updateUser, V{"id": uuid.NewString(), "input": V{"role": "VIEWER"}})
	s.ada.Fails("NOT_FOUND", deleteUser, V{"id": s.ada.NewSession()})
}

func TestUsersAreListedNewestFirst(t *testing.T) {
	s := setup(t)
	for _, subject := range []string{"acme-1", "acme%2", "zed", "acme-3"} {
		s.ada.Must(ensureUser, V{"subject": subject})
	}
	list := `query($search: String, $after: String) { users(search: $search, first: 2, after: $after) { totalCount nodes { subject role } pageInfo { endCursor } } }`
	first := s.ada.Must(list, V{"search": "acme"})
	assert.Equal(t, []string{"acme-3", "acme%2"}, strs(first.Get("nodes.#.subject")))
	assert.EqualValues(t, 3, first.Get("totalCount").Int())
	assert.Equal(t, []string{"acme-1"}, strs(s.ada.Must(list, V{"search": "acme", "after": first.Get("pageInfo.endCursor").String()}).Get("nodes.#.subject")))
	assert.Equal(t, []string{"acme%2"}, strs(s.ada.Must(list, V{"search": "acme%"}).Get("nodes.#.subject")))
	assert.Equal(t, `[{"role":"ADMIN"}]`, s.ada.Must(`{ users(search: "ad") { nodes { role } } }`, nil).Get("nodes").Raw)
	assert.Equal(t, "null", s.ada.Must(`{ user(subject: "nobody") { id } }`, nil).Raw)
	s.ada.Fails("BAD_INPUT", ensureUser, V{"subject": " "})
	s.ada.Fails("NOT_FOUND", `query($id: ID) { sessions(userId: $id) { totalCount } }`, V{"id": uuid.NewString()})
}

func TestListsAcrossUsersTakeEveryFilter(t *testing.T) {
	s := setup(t)
	var all []string
	for i, subject := range []string{"a", "b", "c"} {
		fields := V{"jobId": fmt.Sprint("job", i%2), "agent": fmt.Sprint("agent", i/2), "metadata": V{"n": i}}
		all = append([]string{s.User(subject).NewSession(fields)}, all...)
	}
	s.User("b").Must(apitest.CompleteSession, V{"id": all[1], "answer": "done"})
	for filter, wanted := range map[string][]string{
		"": all, `jobId: "job0"`: {all[0], all[2]}, `agent: "agent0"`: all[1:], "status: ACTIVE": {all[0], all[2]}, "status: COMPLETED": {all[1]}, "metadata: {n: 2}": {all[0]},
	} {
		assert.Equal(t, wanted, strs(s.ada.Must(`{ sessions(allUsers: true, `+filter+`) { nodes { id } } }`, nil).Get("nodes.#.id")), filter)
	}
	assert.Zero(t, s.ada.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
}

func TestOneSubscriptionFollowsEveryUserAndResumes(t *testing.T) {
	s := setup(t)
	wall := `subscription($after: Cursor) { thoughtAdded(allUsers: true, after: $after) { cursor thought { content session { user { subject } } } } }`
	live := s.Replica(withAdmin).User("ada").Subscribe(wall, nil)
	subjects := []string{"a", "b", "c", "a", "c"}
	for _, subject := range subjects {
		s.User(subject).AddThought(s.User(subject).NewSession(), "by "+subject)
	}
	first := live.Next()
	assert.Equal(t, subjects[1:], live.Take(4, "thought.session.user.subject"))
	assert.Equal(t, subjects[1:], s.ada.Subscribe(wall, V{"after": first.Get("cursor").String()}).Take(4, "thought.session.user.subject"))
}

func TestWorkAcrossUsersIsLoggedWithItsActor(t *testing.T) {
	s := setup(t)
	customer := s.User("a\nsubject")
	ada, user, session := idOf(s.ada), idOf(customer), customer.NewSession()
	key, keyID := s.key(s.ada, nil)
	key.Must(`query Peek($id: ID!) { session(id: $id) { id } }`, V{"id": session})
	key.ActingFor("a\nsubject").Must(`query Acted { viewer { id } }`, nil)
	s.update(user, V{"role": "VIEWER"})

	lines := gjson.Parse("[" + strings.ReplaceAll(strings.TrimSpace(s.Log.String()), "\n", ",") + "]")
	assert.Equal(t, []string{ada, keyID, user, "session"}, strs(lines.Get(`#(action=="read").[actor,actor_key,user,field]`)))
	assert.Equal(t, []string{ada, user}, strs(lines.Get(`#(name=="Acted").[actor,acting_for]`)))
	assert.Equal(t, []string{ada, user, "VIEWER"}, strs(lines.Get(`#(action=="updateUser").[actor,user,role]`)))
	assert.Equal(t, []string{ada, keyID}, strs(lines.Get(`#(action=="createApiKey").[actor,key]`)))
	assert.NotContains(t, s.Log.String(), key.Token)
	assert.NotContains(t, s.Log.String(), "subject")
}
