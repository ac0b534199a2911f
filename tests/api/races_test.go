package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// concurrently makes that many calls at the same time, and returns their responses.
func concurrently(t *testing.T, count int, call func(i int) (apitest.Response, error)) []apitest.Response {
	t.Helper()
	responses := make([]apitest.Response, count)
	var calls errgroup.Group
	for i := range count {
		calls.Go(func() (err error) {
			responses[i], err = call(i)
			return err
		})
	}
	require.NoError(t, calls.Wait())
	return responses
}

// countByCode counts the responses by their error code, which is empty for success.
func countByCode(responses []apitest.Response) map[string]int {
	counts := map[string]int{}
	for _, response := range responses {
		counts[response.Code()]++
	}
	return counts
}

func numbersUpTo(count int) []string {
	numbers := make([]string, count)
	for i := range numbers {
		numbers[i] = fmt.Sprint(i + 1)
	}
	return numbers
}

// thoughtAdder returns a call for concurrently that adds a thought to the session.
func thoughtAdder(t *testing.T, ada *apitest.Client, session string) func(int) (apitest.Response, error) {
	return func(i int) (apitest.Response, error) {
		return ada.Try(t.Context(), apitest.AddThought, input(V{"sessionId": session, "content": fmt.Sprint(i)}))
	}
}

func TestConcurrentThoughtsAreNumberedAndDeliveredInOrder(t *testing.T) {
	_, ada := setup(t)
	session := ada.NewSession()
	live := ada.Subscribe(thoughtAdded, V{"session": session})

	var given []string
	for _, response := range concurrently(t, 200, thoughtAdder(t, ada, session)) {
		given = append(given, response.Get("data.addThought.thoughtNumber").String())
	}
	assert.ElementsMatch(t, numbersUpTo(200), given)
	assert.Equal(t, numbersUpTo(200), live.Take(200, "thought.thoughtNumber"))
	assert.Equal(t, numbersUpTo(200), strs(ada.Must(sessionQuery("thoughts { thoughtNumber }"), V{"id": session}).Get("thoughts.#.thoughtNumber")))
}

func TestRacingACompletionNeverAddsToAClosedSession(t *testing.T) {
	_, ada := setup(t)
	for range 8 {
		session := ada.NewSession()
		live := ada.Subscribe(`subscription($id: ID) { events(sessionId: $id) { kind } }`, V{"id": session})
		const closer = 12
		responses := concurrently(t, 25, func(i int) (apitest.Response, error) {
			if i != closer {
				return thoughtAdder(t, ada, session)(i)
			}
			return ada.Try(t.Context(), `mutation($id: ID!) { completeSession(id: $id, finalAnswer: "done") { statistics { totalThoughts } } }`, V{"id": session})
		})
		atClose := int(responses[closer].Get("data.completeSession.statistics.totalThoughts").Int())
		counts := countByCode(responses)
		assert.Equal(t, []int{atClose + 1, 24 - atClose}, []int{counts[""], counts["INVALID_STATE"]})
		assert.Len(t, ada.Must(sessionQuery("thoughts { id }"), V{"id": session}).Get("thoughts").Array(), atClose)
		assert.Equal(t, "SESSION_CLOSED", live.Take(atClose+1, "kind")[atClose])
	}
}

func TestCapsHoldUnderARace(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) { c.Limits.ThoughtsPerSession, c.Limits.NodesPerConversation = 10, 10 })
	session, c := ada.NewSession(), ada.NewConversation()
	assert.Equal(t, map[string]int{"": 10, "LIMIT_EXCEEDED": 40}, countByCode(concurrently(t, 50, thoughtAdder(t, ada, session))))
	assert.Equal(t, map[string]int{"": 10, "LIMIT_EXCEEDED": 40}, countByCode(concurrently(t, 50, func(int) (apitest.Response, error) {
		return ada.Try(t.Context(), appendSeparator, input(V{"conversationId": c}))
	})))
	assert.Len(t, worldLine(ada, c), 10)
}

func TestOnlyOneConcurrentAppendPassesExpectedLeaf(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	request := input(V{"conversationId": c, "role": "USER", "message": V{"content": "x"}, "expectedLeafId": ada.AppendMessage(c, "USER", "root")})
	assert.Equal(t, map[string]int{"": 1, "STALE_LEAF": 19}, countByCode(concurrently(t, 20, func(int) (apitest.Response, error) {
		return ada.Try(t.Context(), apitest.AppendMessage, request)
	})))
}

func TestWritesRacingADeletionLeaveNothingBehind(t *testing.T) {
	s, ada := setup(t)
	for round := range 12 {
		w := newFixture(ada)
		var operations []string
		for _, operation := range operationsByID(w, w) {
			// A session that continues another is not deleted with it.
			if operation[0] == 'm' && !strings.Contains(operation, "continuesId") {
				operations = append(operations, operation)
			}
		}
		for code := range countByCode(concurrently(t, len(operations), func(i int) (apitest.Response, error) {
			return ada.Try(t.Context(), operations[(i+3*round)%len(operations)], nil)
		})) {
			assert.Contains(t, []string{"", "NOT_FOUND", "INVALID_STATE"}, code)
		}
		assert.Zero(t, pgtest.Value[int](t, s.Config.DatabaseURL, `SELECT count(*) FROM objects WHERE kind NOT IN ('user', 'deleted')`)-1,
			"only the default data source is left")
	}
}
