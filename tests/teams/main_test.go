// Package teams_test checks roles, acting for users, keys, erasure, reports and feedback.
package teams_test

import (
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

const (
	createKey  = `mutation($input: CreateApiKeyInput!) { createApiKey(input: $input) { secret user { id } apiKey { id } } }`
	revokeKey  = `mutation($id: ID!) { revokeApiKey(id: $id) }`
	updateUser = `mutation($id: ID!, $input: UpdateUserInput!) { updateUser(id: $id, input: $input) { role disabled } }`
	deleteUser = `mutation($id: ID!) { deleteUser(id: $id) }`
	ensureUser = `mutation($subject: String!) { ensureUser(subject: $subject) { id } }`
	whoAmI     = `{ viewer { id subject role } }`
	generate   = `mutation($id: ID!) { generateReply(input: {parentId: $id}) { id } }`
	finish     = `mutation($input: FinishVersionInput!) { finishVersion(input: $input) { status revision } }`
	rate       = `mutation($id: ID!, $rating: Rating, $comment: String) {
		setFeedback(versionId: $id, rating: $rating, comment: $comment) { revision feedback { rating comment } } }`
	longAgo = `"2020-01-01T00:00:00Z"`
)

// team is a server whose operator has named ada as its administrator.
type team struct {
	*apitest.Server
	ada *apitest.Client
}

func withAdmin(config *server.Config) {
	config.Admins, config.CountInterval = []string{"ada", " root "}, 100*time.Millisecond
}

func withModel(scripted *model.Server) func(*server.Config) {
	return func(config *server.Config) {
		config.LLM.BaseURL, config.LLM.Models = scripted.URL, []string{"small", "large"}
		// Some replies are never answered.
		config.ShutdownTimeout = 1
	}
}

// setup marks the test as parallel, and starts a server for it.
func setup(t *testing.T, options ...func(*server.Config)) team {
	t.Helper()
	t.Parallel()
	s := apitest.Start(t, append([]func(*server.Config){withAdmin}, options...)...)
	return team{s, s.User("ada")}
}

func idOf(user *apitest.Client) string {
	user.T.Helper()
	return user.Must(whoAmI, nil).Get("id").String()
}

func (s team) update(user string, change V) {
	s.ada.T.Helper()
	s.ada.Must(updateUser, V{"id": user, "input": change})
}

// withRole returns a client of a new user who has that role.
func (s team) withRole(subject, role string) *apitest.Client {
	s.ada.T.Helper()
	user := s.User(subject)
	s.update(idOf(user), V{"role": role})
	return user
}

// key has the maker create a key, and returns a client that uses it, and the key's id.
func (s team) key(maker *apitest.Client, fields V) (*apitest.Client, string) {
	maker.T.Helper()
	created := maker.Must(createKey, input(V{"name": "a key"}, fields))
	return s.WithToken(created.Get("secret").String()), created.Get("apiKey.id").String()
}

// tokenIssuedAt signs a token with that iat claim, or with none for the zero time.
func tokenIssuedAt(t *testing.T, subject string, issued time.Time) string {
	t.Helper()
	claims := jwt.MapClaims{"sub": subject, "exp": time.Now().Add(time.Hour).Unix()}
	if !issued.IsZero() {
		claims["iat"] = issued.Unix()
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(apitest.Secret))
	require.NoError(t, err)
	return token
}

// reply appends a message of the assistant, and returns the ids of its node and its version.
func reply(user *apitest.Client, conversation string, message V) (node, version string) {
	user.T.Helper()
	added := user.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": "ASSISTANT", "message": message}))
	return added.Get("id").String(), added.Get("currentVersion.id").String()
}

// question returns a user's message in a new conversation that needs no title.
func question(user *apitest.Client) string {
	user.T.Helper()
	return user.AppendMessage(user.NewConversation(V{"title": "Tea"}), "USER", "Which tea?")
}

func readVersion(user *apitest.Client, id, fields string) gjson.Result {
	user.T.Helper()
	return user.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion { `+fields+` } } }`, V{"id": id})
}

func awaitStatus(t *testing.T, user *apitest.Client, version, status string) {
	t.Helper()
	apitest.Eventually(t, "the version is "+status, func() bool { return readVersion(user, version, "status").Get("status").String() == status })
}

func awaitErasures(t *testing.T, databaseURL string) {
	t.Helper()
	apitest.Eventually(t, "every erasure has ended", func() bool { return pgtest.Value[int](t, databaseURL, "SELECT count(*) FROM erasures") == 0 })
}
