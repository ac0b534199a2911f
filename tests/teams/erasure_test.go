package teams_test

import (
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
	"github.com/thoughtline/thoughtline/models"
)

func dump(t *testing.T, databaseURL string) string {
	t.Helper()
	text, err := exec.CommandContext(t.Context(), "pg_dump", "--dbname", databaseURL).Output()
	require.NoError(t, err)
	return string(text)
}

// requireNothingLeft looks for each text in a dump, which writes bytes in hexadecimal. The id may remain in one event.
func requireNothingLeft(t *testing.T, databaseURL, user string, texts ...string) {
	t.Helper()
	awaitErasures(t, databaseURL)
	var withID []string
	for line := range strings.Lines(dump(t, databaseURL)) {
		for _, text := range texts {
			require.NotContains(t, line, text)
			require.NotContains(t, line, hex.EncodeToString([]byte(text)))
		}
		if strings.Contains(line, user) {
			withID = append(withID, line)
		}
	}
	require.Len(t, withID, 1)
	require.Contains(t, withID[0], "USER_DELETED")
}

// addBulk gives the user more of each thing than one batch of an erasure takes.
func addBulk(user *apitest.Client, text string) {
	conversation := user.NewConversation(V{"title": text})
	for range 3 {
		user.Must(`mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { depth } }`,
			input(V{"conversationId": conversation, "messages": slices.Repeat([]V{{"role": "USER", "message": V{"content": text}}}, 700)}))
	}
	for range 5 {
		user.Must(`mutation($input: AddThoughtsInput!) { addThoughts(input: $input) { thoughtNumber } }`,
			input(V{"sessionId": user.NewSession(), "thoughts": slices.Repeat([]V{{"content": text}}, 1000)}))
	}
}

func TestAnErasureLeavesNothingAndSparesEveryoneElse(t *testing.T) {
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	t.Cleanup(receiver.Close)
	s := setup(t, func(config *server.Config) {
		config.Webhook.URL, config.Webhook.Secret = receiver.URL, "a-secret-for-the-webhook-in-this-test"
	})
	url, subject := s.Config.DatabaseURL, newMarker()
	kept := fill(s.User("kept"))
	kept.awaitIndex(t)
	tables := "SELECT concat_ws(' ', (SELECT count(*) FROM search_entries), (SELECT count(*) FROM search_blocks), (SELECT count(*) FROM file_pieces), " +
		"(SELECT count(*) FROM session_terms), (SELECT count(*) FROM conversation_terms), (SELECT count(*) FROM deleted_keys))"
	archive := unzipped(t, kept.Fetch("/export").Body)

	victim := fill(s.withRole(subject, "ADMIN"))
	victim.awaitIndex(t)
	s.key(victim.Client, V{"name": victim.marker})
	given, _ := s.key(victim.Client, V{"subject": "kept"})
	callTool(t, victim.Client, "sequentialthinking", V{"thought": "t", "thoughtNumber": 1, "totalThoughts": 2, "nextThoughtNeeded": true, "branchId": victim.marker, "branchFromThought": 1})
	addBulk(victim.Client, victim.marker)
	apitest.Eventually(t, "the index has runs", func() bool { return pgtest.Value[int](t, url, "SELECT count(*) FROM search_blocks") > 0 })
	amid := kept.Cursor()
	watching := s.ada.Subscribe(`subscription($id: ID) { events(conversationId: $id) { kind userId } }`, V{"id": victim.ids["conversation"]})

	s.ada.Must(deleteUser, V{"id": victim.ids["user"]})
	assert.Equal(t, []string{"USER_DELETED", victim.ids["user"]}, strs(watching.Next().Get("[kind,userId]")))
	requireNothingLeft(t, url, victim.ids["user"], subject, victim.marker, models.JobKey(new(models.Text(victim.marker))).String())
	s.ada.Must(deleteUser, V{"id": victim.ids["user"]})

	assert.Equal(t, archive, unzipped(t, kept.Fetch("/export").Body))
	kept.awaitIndex(t)
	alone := apitest.Start(t)
	fill(alone.User("kept")).awaitIndex(t)
	apitest.Eventually(t, "the tables without a user's id hold only the other account", func() bool {
		return pgtest.Value[string](t, alone.Config.DatabaseURL, tables) == pgtest.Value[string](t, url, tables)
	})
	assert.Equal(t, "null", given.Must(`{ viewer { apiKeys { createdBy { id } } } }`, nil).Get("apiKeys.0.createdBy").Raw)

	// The cursor is that of an event which is blank now.
	kept.NewSession()
	resume := `subscription($after: Cursor, $all: Boolean) { events(after: $after, allUsers: $all) { kind } }`
	assert.Equal(t, []string{"SESSION_CREATED"}, kept.Subscribe(resume, V{"after": amid}).Take(1, "kind"))
	assert.Equal(t, []string{"USER_DELETED", "SESSION_CREATED"}, s.ada.Subscribe(resume, V{"after": victim.since, "all": true}).Take(2, "kind"))
	assert.JSONEq(t, `[{"user": {"subject": "kept"}, "inputTokens": 7}, {"user": null, "inputTokens": 7}]`,
		s.ada.Must(`{ usage(from: `+longAgo+`, groupBy: [USER], allUsers: true) { user { subject } inputTokens } }`, nil).Raw)
}

// holdLock runs the statement in a transaction that stays open until release is called.
func holdLock(t *testing.T, databaseURL, statement string, args ...any) (release func()) {
	t.Helper()
	tx, err := pgtest.Connect(t, databaseURL).Begin(t.Context())
	require.NoError(t, err)
	_, err = tx.Exec(t.Context(), statement, args...)
	require.NoError(t, err)
	return func() { require.NoError(t, tx.Rollback(t.Context())) }
}

func TestAnErasedUserIsHiddenBeforeTheirDataIsGone(t *testing.T) {
	s := setup(t)
	victim := fill(s.User("victim"))
	defer holdLock(t, s.Config.DatabaseURL, "SELECT FROM thinking_sessions FOR KEY SHARE")()
	s.ada.Must(deleteUser, V{"id": victim.ids["user"]})

	assert.Equal(t, []string{"0", "0", "0", "1", "0", "", ""}, strs(s.ada.Data(`{
		sessions(allUsers: true) { totalCount } conversations(allUsers: true) { totalCount } feedback(allUsers: true) { totalCount } users { totalCount }
		activity(from: `+longAgo+`, interval: MONTH, allUsers: true) { activeSessions } user(subject: "victim") { id }
		usage(from: `+longAgo+`, groupBy: [USER], allUsers: true) { user { id } } }`, nil).
		Get("[sessions.totalCount,conversations.totalCount,feedback.totalCount,users.totalCount,activity.activeSessions,user,usage.0.user]")))
	for _, kind := range strings.Fields("user dataSource conversation node version session thought file") {
		s.ada.Fails("NOT_FOUND", `query($id: ID!) { node(id: $id) { id } }`, V{"id": victim.ids[kind]})
	}
	s.ada.Fails("NOT_FOUND", `query($id: ID) { search(query: "a", userId: $id) { nodes { __typename } } }`, V{"id": victim.ids["user"]})
	replay := s.ada.Subscribe(`subscription($after: Cursor) { events(after: $after, allUsers: true, kinds: [THOUGHT_ADDED, NODE_ADDED, USER_DELETED]) { kind } }`, V{"after": victim.since})
	assert.Equal(t, "USER_DELETED", replay.Next().Get("kind").String())
	assert.Equal(t, 4, pgtest.Value[int](t, s.Config.DatabaseURL, "SELECT count(*) FROM thinking_sessions"))
}

func TestAnErasedSubjectStartsAgainOnlyWhenThatIsMeant(t *testing.T) {
	s := setup(t)
	for name, startAgain := range map[string]func(subject string) string{
		"a later token": func(subject string) string {
			return idOf(s.WithToken(tokenIssuedAt(t, subject, time.Now().Add(time.Second))))
		},
		"ensureUser": func(subject string) string { return s.ada.Must(ensureUser, V{"subject": subject}).Get("id").String() },
	} {
		subject := uuid.NewString()
		old := s.User(subject)
		old.NewSession()
		require.Equal(t, subject, idOf(old))
		s.ada.Must(deleteUser, V{"id": subject})
		requireNothingLeft(t, s.Config.DatabaseURL, subject)

		old.Fails("UNAUTHENTICATED", whoAmI, nil)
		s.WithToken(tokenIssuedAt(t, subject, time.Time{})).Fails("UNAUTHENTICATED", whoAmI, nil)
		s.ada.ActingFor(subject).Fails("FORBIDDEN", whoAmI, nil)
		s.ada.Fails("FORBIDDEN", createKey, input(V{"name": "k", "subject": subject}))

		assert.NotEqual(t, subject, startAgain(subject), name)
		old.Fails("UNAUTHENTICATED", whoAmI, nil)
		assert.Zero(t, s.ada.ActingFor(subject).Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
	}
}

func TestAnErasureGoesOnAfterACrash(t *testing.T) {
	t.Parallel()
	url, subject := pgtest.NewMigratedDatabase(t), newMarker()
	start := func() *process.Server {
		return process.StartReplica(t, url, "--admins", "ada", "--storage-count-interval", "100ms").AwaitServer()
	}
	first := start()
	victim := fill(first.User(subject))
	release := holdLock(t, url, "SELECT FROM conversations FOR KEY SHARE")
	first.User("ada").Must(deleteUser, V{"id": victim.ids["user"]})
	apitest.Eventually(t, "the sessions are gone", func() bool { return pgtest.Value[int](t, url, "SELECT count(*) FROM thinking_sessions") == 0 })
	first.Kill()
	require.Contains(t, dump(t, url), victim.marker)
	release()

	start().WithToken(victim.Token).Fails("UNAUTHENTICATED", whoAmI, nil)
	requireNothingLeft(t, url, victim.ids["user"], subject, victim.marker)
}

func TestAnErasureOutlastsTheUsersWritesAndReplies(t *testing.T) {
	scripted := model.Start(t)
	s := setup(t, withModel(scripted))
	subject := newMarker()
	// The other replica goes on accepting the user for a moment after the erasure has begun.
	victim := fill(s.Replica(withAdmin, withModel(scripted)).User(subject))
	victim.Must(generate, V{"id": victim.ids["node"]})
	answer := scripted.Next().SendText(victim.marker)

	var writers sync.WaitGroup
	var written atomic.Int64
	for _, write := range []func() (apitest.Response, error){
		func() (apitest.Response, error) {
			return victim.Try(t.Context(), apitest.CreateSession, input(V{"name": victim.marker}))
		},
		func() (apitest.Response, error) {
			return victim.Try(t.Context(), apitest.CreateConversation, input(V{"title": victim.marker}))
		},
		func() (apitest.Response, error) {
			return victim.Try(t.Context(), apitest.AddThought, input(V{"sessionId": victim.ids["session"], "content": victim.marker}))
		},
		func() (apitest.Response, error) {
			message := V{"content": victim.marker, "author": victim.marker, "usage": V{"inputTokens": 1}}
			return victim.Try(t.Context(), apitest.AppendMessage, input(V{"conversationId": victim.ids["conversation"], "role": "USER", "message": message}))
		},
		func() (apitest.Response, error) {
			return victim.TryFile(t.Context(), apitest.UploadFile, apitest.File{Name: victim.marker, Content: []byte(victim.marker + uuid.NewString())})
		},
	} {
		writers.Go(func() {
			for {
				response, err := write()
				if !assert.NoError(t, err) || !assert.NotEqual(t, "INTERNAL", response.Code(), response.Raw) || response.Code() == "UNAUTHENTICATED" {
					return
				}
				written.Add(1)
			}
		})
	}
	apitest.Eventually(t, "the writers are at work", func() bool { return written.Load() > 30 })
	s.ada.Must(deleteUser, V{"id": victim.ids["user"]})
	writers.Wait()
	awaitErasures(t, s.Config.DatabaseURL)
	answer.SendText(victim.marker).Finish("stop")
	apitest.Eventually(t, "the reply's usage is in the totals", func() bool {
		return s.ada.Must(`{ usage(from: `+longAgo+`, groupBy: [MODEL], allUsers: true) { model outputTokens } }`, nil).Get(`#(model=="small").outputTokens`).Int() > 0
	})
	requireNothingLeft(t, s.Config.DatabaseURL, victim.ids["user"], subject, victim.marker)
}

func TestAWriteThatAnErasureHasOvertakenIsNoInternalError(t *testing.T) {
	s := setup(t)
	user := s.User("victim")
	idOf(user)
	// The server still has the user in its cache, as another replica does for a moment.
	pgtest.Exec(t, s.Config.DatabaseURL, "DELETE FROM data_sources; DELETE FROM users")
	user.Fails("UNAVAILABLE", apitest.CreateSession, input())
	user.Fails("UNAVAILABLE", apitest.CreateConversation, input())
	user.Fails("UNAVAILABLE", `mutation { createDataSource(input: {name: "late"}) { id } }`, nil)
	thought := V{"thought": "t", "thoughtNumber": 1, "totalThoughts": 2, "nextThoughtNeeded": true}
	assert.Contains(t, callTool(t, user, "sequentialthinking", thought).Raw, "UNAVAILABLE")
}
