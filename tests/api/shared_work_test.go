package api_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// slowCommits delays each insert, so that concurrent thoughts queue up and are committed together.
const slowCommits = `
	CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.05); RETURN NULL; END $$;
	CREATE TRIGGER dawdle AFTER INSERT ON thoughts FOR EACH STATEMENT EXECUTE FUNCTION dawdle()`

type thoughtWrite struct {
	by   *apitest.Client
	sent V
	// code is the error code that the write must fail with, or empty if it must succeed.
	code string
}

func writeConcurrently(t *testing.T, writes []thoughtWrite) {
	t.Helper()
	var writers sync.WaitGroup
	for _, write := range writes {
		writers.Go(func() {
			response, err := write.by.Try(t.Context(), `mutation($input: AddThoughtInput!) { addThought(input: $input) { id } }`, input(write.sent))
			if assert.NoError(t, err) && assert.Equal(t, write.code, response.Code(), response.Raw) && write.code == "" {
				stored, err := write.by.Try(t.Context(), `query($id: ID!) { node(id: $id) { ... on Thought { content metadata session { id } } } }`,
					V{"id": response.Get("data.addThought.id").String()})
				assert.NoError(t, err)
				assert.Equal(t, []string{fmt.Sprint(write.sent["content"]), fmt.Sprint(write.sent["content"]), fmt.Sprint(write.sent["sessionId"])},
					strs(stored.Get("data.node.[content,metadata.copy,session.id]")))
			}
		})
	}
	writers.Wait()
}

func TestThoughtsThatShareACommitKeepTheirOwnOutcomes(t *testing.T) {
	s, ada := setup(t)
	grace, url := s.User("grace"), s.Config.DatabaseURL
	closed := ada.NewSession()
	taken := ada.AddThought(closed, "first")
	ada.Must(apitest.CompleteSession, V{"id": closed, "answer": "done"})
	var writes []thoughtWrite
	for n := range 30 {
		by, content := []*apitest.Client{ada, grace}[n%2], fmt.Sprint(n, " ?, ', ", awkwardText)
		writes = append(writes, thoughtWrite{by: by, sent: V{"sessionId": by.NewSession(), "content": content, "metadata": V{"copy": content}}})
	}
	writes = append(writes,
		thoughtWrite{ada, V{"sessionId": closed, "content": "late"}, "INVALID_STATE"},
		thoughtWrite{ada, V{"sessionId": uuid.NewString(), "content": "astray"}, "NOT_FOUND"},
		thoughtWrite{grace, V{"sessionId": ada.NewSession(), "content": "not hers"}, "FORBIDDEN"},
	)
	pgtest.Exec(t, url, slowCommits)

	writeConcurrently(t, writes)
	assert.Less(t, pgtest.Value[int](t, url, `SELECT count(DISTINCT xmin::text) FROM thoughts WHERE id <> $1`, taken), 30, "some shared a commit")

	// A reused id fails the whole statement that the write shares with others.
	writeConcurrently(t, append([]thoughtWrite{{ada, V{"id": taken, "sessionId": ada.NewSession(), "content": "again"}, "ID_REUSED"}}, writes...))
	assert.Equal(t, 1+2*30, pgtest.Value[int](t, url, `SELECT count(*) FROM thoughts`))
	assert.Equal(t, 1+2*30, pgtest.Value[int](t, url, `SELECT sum(thought_count)::int FROM thinking_sessions`))
}

func TestOnlyIdenticalSubscriptionsShareAResponse(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession(V{"name": "shared"})
	const watch = `subscription($named: Boolean!) { thoughtAdded { thought { content session @include(if: $named) { name } } } }`
	var alike []*apitest.Subscription
	for range 20 {
		alike = append(alike, ada.Subscribe(watch, V{"named": true}))
	}
	unnamed := ada.Subscribe(watch, V{"named": false})
	numbered := ada.Subscribe(`subscription { thoughtAdded { thought { thoughtNumber } } }`, nil)
	receive := func(number int, content string) {
		ada.AddThought(session, content)
		for _, watcher := range alike {
			require.JSONEq(t, `{"thought": {"content": "`+content+`", "session": {"name": "shared"}}}`, watcher.Next().Raw)
		}
		require.JSONEq(t, `{"thought": {"content": "`+content+`"}}`, unnamed.Next().Raw)
		require.JSONEq(t, fmt.Sprintf(`{"thought": {"thoughtNumber": %d}}`, number), numbered.Next().Raw)
	}
	// After two events, every subscriber has passed from reading the log to live delivery.
	receive(1, "first")
	receive(2, "second")

	before := s.Metric("thoughtline_database_statements_total", `pool="reads"`)
	receive(3, "third")
	assert.Equal(t, before+1, s.Metric("thoughtline_database_statements_total", `pool="reads"`), "the session is read once for all twenty")
}
