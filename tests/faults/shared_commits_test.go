package faults_test

import (
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const writesOfEachKind = 20

// concurrentWrites returns a function that sends the same thoughts and messages each time, all at once, and expects
// that error code for each.
func concurrentWrites(t *testing.T, c *apitest.Client) (send func(code string)) {
	t.Helper()
	session, conversation := c.NewSession(), c.NewConversation()
	writes := map[string][]V{}
	for range writesOfEachKind {
		writes[apitest.AddThought] = append(writes[apitest.AddThought], V{"id": uuid.NewString(), "sessionId": session, "content": "a thought"})
		writes[apitest.AppendMessage] = append(writes[apitest.AppendMessage],
			V{"id": uuid.NewString(), "conversationId": conversation, "role": "USER", "message": V{"content": "a message"}})
	}
	return func(code string) {
		var writers sync.WaitGroup
		for mutation, inputs := range writes {
			for _, fields := range inputs {
				writers.Go(func() {
					response, err := c.Try(t.Context(), mutation, input(fields))
					assert.NoError(t, err)
					assert.Equal(t, code, response.Code(), response.Raw)
				})
			}
		}
		writers.Wait()
	}
}

func expectWritesStored(t *testing.T, url string, count int) {
	t.Helper()
	assert.Equal(t, []int{count, count, count, count}, pgtest.Value[[]int](t, url, `SELECT ARRAY[
		(SELECT count(*) FROM thoughts), (SELECT thought_count FROM thinking_sessions),
		(SELECT count(*) FROM message_versions), (SELECT path_length FROM conversations)]`))
}

func TestNoWriteOfAGroupIsAcknowledgedIfItsCommitFails(t *testing.T) {
	t.Parallel()
	for code, failure := range map[string]string{
		"UNAVAILABLE":  "PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(10)",
		"STORAGE_FULL": "RAISE SQLSTATE '53100'",
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			s := apitest.Start(t)
			url, send := s.Config.DatabaseURL, concurrentWrites(t, s.User("ada"))
			pgtest.Exec(t, url, `
				CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN `+failure+`; END $$;
				CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON event_outbox INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()`)
			send(code)
			expectWritesStored(t, url, 0)

			pgtest.Exec(t, url, `CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$`)
			send("")
			send("")
			expectWritesStored(t, url, writesOfEachKind)
		})
	}
}

func TestWritesShareCommitsBehindPgBouncer(t *testing.T) {
	t.Parallel()
	direct := pgtest.NewDatabase(t)
	send := concurrentWrites(t, apitest.Start(t, on(startPgBouncer(t, direct))).User("ada"))
	send("")
	send("")
	expectWritesStored(t, direct, writesOfEachKind)
}
