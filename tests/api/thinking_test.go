package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const (
	reviseThought  = `mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { id thoughtNumber isRevision revises { thoughtNumber } } }`
	abandonSession = `mutation($id: ID!, $reason: String) { abandonSession(id: $id, reason: $reason) { status metadata finalAnswer completedAt } }`
	deleteSession  = `mutation($id: ID!) { deleteSession(id: $id) }`
	completeJob    = `mutation($job: String!, $answer: String!) { completeJob(jobId: $job, finalAnswer: $answer) { id status finalAnswer } }`
)

func sessionQuery(fields string) string {
	return `query($id: ID!) { session(id: $id) { ` + fields + ` } }`
}

func revise(ada *apitest.Client, session string, number int, content string) {
	ada.T.Helper()
	ada.Must(reviseThought, input(V{"sessionId": session, "revisesThoughtNumber": number, "content": content}))
}

func TestSimpleProblemSolving(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession(V{"name": "How to optimize database queries", "problemStatement": "They are slow", "metadata": V{"team": "data"}})
	assert.JSONEq(t, `{"status":"ACTIVE","completedAt":null,"finalAnswer":null,"currentThought":null,"thoughts":[],
		"statistics":{"totalThoughts":0,"averageThoughtLength":0,"thoughtsPerMinute":0,"revisedThoughtNumbers":[]}}`,
		ada.Must(sessionQuery(`status completedAt finalAnswer currentThought { id } thoughts { id }
			statistics { totalThoughts averageThoughtLength thoughtsPerMinute revisedThoughtNumbers }`), V{"id": id}).Raw)

	steps := []string{"First, I need to identify slow queries", "I should look at query execution plans", "Check for missing indexes"}
	for _, step := range steps {
		ada.AddThought(id, step)
	}
	ada.Must(apitest.CompleteSession, V{"id": id, "answer": "Add indexes on foreign keys"})

	session := ada.Must(sessionQuery(`name problemStatement metadata status finalAnswer createdAt completedAt
		thoughts { thoughtNumber content isRevision } currentThought { thoughtNumber }`), V{"id": id})
	assert.Equal(t, "How to optimize database queries", session.Get("name").String())
	assert.Equal(t, "They are slow", session.Get("problemStatement").String())
	assert.JSONEq(t, `{"team":"data"}`, session.Get("metadata").Raw)
	assert.Equal(t, "COMPLETED", session.Get("status").String())
	assert.Equal(t, "Add indexes on foreign keys", session.Get("finalAnswer").String())
	assert.Equal(t, steps, strs(session.Get("thoughts.#.content")))
	assert.Equal(t, "[1,2,3]", session.Get("thoughts.#.thoughtNumber").Raw)
	assert.EqualValues(t, 3, session.Get("currentThought.thoughtNumber").Int())
	assert.True(t, session.Get("completedAt").Time().After(session.Get("createdAt").Time()))
	assert.Regexp(t, `Z$`, session.Get("createdAt").String())
}

func TestThinkingWithARevision(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession(V{"name": "Design user authentication"})
	ada.AddThought(id, "Use simple password authentication")
	ada.AddThought(id, "Store passwords in database")
	ada.AddThought(id, "Wait, passwords should be hashed")
	revise(ada, id, 2, "Store hashed passwords using bcrypt")
	ada.AddThought(id, "Add password reset functionality")
	ada.Must(apitest.CompleteSession, V{"id": id, "answer": "Implement bcrypt password hashing with secure reset flow"})

	session := ada.Must(sessionQuery(`thoughts { thoughtNumber isRevision revisesThoughtNumber revises { content } }
		second: thought(number: 2) { content revisions { thoughtNumber content } } absent: thought(number: 6) { id }`), V{"id": id})
	assert.Equal(t, "[1,2,3,4,5]", session.Get("thoughts.#.thoughtNumber").Raw)
	assert.Equal(t, "[false,false,false,true,false]", session.Get("thoughts.#.isRevision").Raw)
	assert.Equal(t, "[null,null,null,2,null]", session.Get("thoughts.#.revisesThoughtNumber").Raw)
	assert.Equal(t, "Store passwords in database", session.Get("thoughts.3.revises.content").String())
	assert.JSONEq(t, `{"content":"Store passwords in database","revisions":[{"thoughtNumber":4,"content":"Store hashed passwords using bcrypt"}]}`,
		session.Get("second").Raw)
	assert.Equal(t, "null", session.Get("absent").Raw)
}

func TestStatistics(t *testing.T) {
	s, ada := setup(t)
	id := ada.NewSession()
	ada.AddThought(id, "ab")
	ada.Must(apitest.AddThought, input(V{"sessionId": id, "content": "思考🙂\x00", "estimatedTotalThoughts": 9}))
	revise(ada, id, 2, "x")
	revise(ada, id, 1, "yz")
	revise(ada, id, 2, "w")
	ada.Must(apitest.CompleteSession, V{"id": id, "answer": "done"})
	pgtest.Exec(t, s.Config.DatabaseURL, `UPDATE thinking_sessions SET created_at = completed_at - interval '20 minutes'`)

	assert.JSONEq(t, `{"estimatedTotalThoughts":9,"thought":{"revisions":[{"thoughtNumber":3},{"thoughtNumber":5}]},"statistics":{
		"totalThoughts":5,"revisionCount":3,"revisedThoughtNumbers":[1,2],"averageThoughtLength":2,"durationSeconds":1200,"thoughtsPerMinute":0.25}}`,
		ada.Must(sessionQuery(`estimatedTotalThoughts thought(number: 2) { revisions { thoughtNumber } } statistics {
			totalThoughts revisionCount revisedThoughtNumbers averageThoughtLength durationSeconds thoughtsPerMinute }`), V{"id": id}).Raw)
}

func TestRangesOfThoughts(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession()
	for i := range 6 {
		ada.AddThought(id, fmt.Sprint(i))
	}
	for arguments, want := range map[string]string{
		"after: 4": "[5,6]", "first: 2": "[1,2]", "last: 2": "[5,6]", "after: 1, first: 2": "[2,3]",
		"after: 5, last: 3": "[6]", "first: 0": "[]", "last: 0": "[]", "after: 6": "[]",
	} {
		got := ada.Must(sessionQuery(`thoughts(`+arguments+`) { thoughtNumber }`), V{"id": id})
		assert.Equal(t, want, got.Get("thoughts.#.thoughtNumber").Raw, arguments)
	}
}

func TestAClosedSessionNeverChanges(t *testing.T) {
	_, ada := setup(t)
	completed, abandoned := ada.NewSession(), ada.NewSession(V{"metadata": V{"kept": 1}})
	ada.AddThought(completed, "one")
	ada.AddThought(abandoned, "one")
	ada.Must(apitest.CompleteSession, V{"id": completed, "answer": "yes"})
	first := ada.Must(abandonSession, V{"id": abandoned, "reason": "stuck"})
	assert.Equal(t, "ABANDONED", first.Get("status").String())
	assert.JSONEq(t, `{"kept":1,"abandon_reason":"stuck"}`, first.Get("metadata").Raw)

	for _, id := range []string{completed, abandoned} {
		ada.Fails("INVALID_STATE", apitest.AddThought, input(V{"sessionId": id, "content": "late"}))
		ada.Fails("INVALID_STATE", reviseThought, input(V{"sessionId": id, "content": "late", "revisesThoughtNumber": 1}))
		ada.Fails("INVALID_STATE", apitest.CompleteSession, V{"id": id, "answer": "another"})
		ada.Fails("INVALID_STATE", abandonSession, V{"id": id})
	}
	ada.Must(apitest.CompleteSession, V{"id": completed, "answer": "yes"})
	assert.JSONEq(t, first.Raw, ada.Must(abandonSession, V{"id": abandoned, "reason": "stuck"}).Raw)
}

func TestListingSessions(t *testing.T) {
	_, ada := setup(t)
	var ids []string
	for i := range 5 {
		ids = append(ids, ada.NewSession(V{"name": fmt.Sprint(i)}))
	}
	ada.Must(apitest.CompleteSession, V{"id": ids[1], "answer": "a"})
	ada.Must(apitest.CompleteSession, V{"id": ids[3], "answer": "a"})
	const list = `query($status: SessionStatus, $first: Int, $after: String, $offset: Int) {
		sessions(status: $status, first: $first, after: $after, offset: $offset) {
			totalCount nodes { name } edges { cursor node { name } } pageInfo { hasNextPage hasPreviousPage endCursor } } }`

	page := ada.Must(list, V{"first": 2})
	assert.Equal(t, []string{"4", "3"}, strs(page.Get("nodes.#.name")))
	assert.Equal(t, []string{"4", "3"}, strs(page.Get("edges.#.node.name")))
	assert.EqualValues(t, 5, page.Get("totalCount").Int())
	assert.True(t, page.Get("pageInfo.hasNextPage").Bool())
	assert.False(t, page.Get("pageInfo.hasPreviousPage").Bool())

	ada.NewSession(V{"name": "newer"})
	ada.Must(deleteSession, V{"id": ids[3]})
	page = ada.Must(list, V{"first": 3, "after": page.Get("pageInfo.endCursor").String()})
	assert.Equal(t, []string{"2", "1", "0"}, strs(page.Get("nodes.#.name")), "a cursor keeps its place through inserts and deletes")
	assert.False(t, page.Get("pageInfo.hasNextPage").Bool())

	assert.Equal(t, []string{"2", "1"}, strs(ada.Must(list, V{"first": 2, "offset": 2}).Get("nodes.#.name")))
	page = ada.Must(list, V{"status": "COMPLETED"})
	assert.Equal(t, []string{"1"}, strs(page.Get("nodes.#.name")))
	assert.EqualValues(t, 1, page.Get("totalCount").Int())
	assert.JSONEq(t, `{"totalCount":5,"nodes":[],"edges":[],"pageInfo":{"hasNextPage":true,"hasPreviousPage":false,"endCursor":null}}`,
		ada.Must(list, V{"first": 0}).Raw)
}

func TestListingAnAgentsSessions(t *testing.T) {
	s, ada := setup(t)
	const odd = "it's ?\x00%"
	for name, input := range map[string]V{
		"plans": {"agent": "planner", "jobId": "1"}, "replans": {"agent": "planner", "jobId": "2"},
		"checks": {"agent": "Planner", "jobId": "1"}, "odd": {"agent": odd}, "nobody's": {},
	} {
		input["name"] = name
		ada.NewSession(input)
	}
	s.User("zoë").NewSession(V{"name": "another user's", "agent": "planner"})
	names := func(filter V) []string {
		page := ada.Must(`query($agent: String, $job: String) { sessions(agent: $agent, jobId: $job) { totalCount nodes { name } } }`, filter)
		assert.Equal(t, page.Get("nodes.#").Int(), page.Get("totalCount").Int())
		return strs(page.Get("nodes.#.name"))
	}

	assert.ElementsMatch(t, []string{"plans", "replans"}, names(V{"agent": "planner"}))
	assert.Equal(t, []string{"plans"}, names(V{"agent": "planner", "job": "1"}))
	assert.Equal(t, []string{"odd"}, names(V{"agent": odd}))
	assert.Empty(t, names(V{"agent": ""}))
	assert.Len(t, names(V{"agent": nil}), 5)
}

func TestPagingBreaksTiesByID(t *testing.T) {
	s, ada := setup(t)
	var want []string
	for range 5 {
		want = append(want, ada.NewSession())
	}
	pgtest.Exec(t, s.Config.DatabaseURL, `UPDATE thinking_sessions SET created_at = '2026-01-01'`)
	var got []string
	var after any
	for more := true; more; {
		page := ada.Must(`query($after: String) { sessions(first: 2, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`, V{"after": after})
		got = append(got, strs(page.Get("nodes.#.id"))...)
		more, after = page.Get("pageInfo.hasNextPage").Bool(), page.Get("pageInfo.endCursor").String()
	}
	assert.ElementsMatch(t, want, got)
}

func TestCompletingAJob(t *testing.T) {
	s, ada := setup(t)
	byField := ada.NewSession(V{"jobId": "job-1", "agent": "planner"})
	byMetadata := ada.NewSession(V{"metadata": V{"crew_job_id": "job-1"}})
	givenUp := ada.NewSession(V{"jobId": "job-1"})
	otherJob := ada.NewSession(V{"jobId": "job-2"})
	grace := s.User("grace")
	otherUser := grace.NewSession(V{"jobId": "job-1"})
	ada.Must(abandonSession, V{"id": givenUp})

	assert.JSONEq(t, `{"jobId":"job-1","agent":"planner","metadata":{"crew_job_id":"job-1"}}`, ada.Must(sessionQuery("jobId agent metadata"), V{"id": byField}).Raw)
	assert.Equal(t, []string{givenUp, byMetadata, byField}, strs(ada.Must(`{ sessions(jobId: "job-1") { nodes { id } } }`, nil).Get("nodes.#.id")))

	done := ada.Must(completeJob, V{"job": "job-1", "answer": "shipped"})
	assert.ElementsMatch(t, []string{byField, byMetadata}, strs(done.Get("#.id")))
	assert.Equal(t, []string{"shipped", "shipped"}, strs(done.Get("#.finalAnswer")))
	assert.Equal(t, "[]", ada.Must(completeJob, V{"job": "job-1", "answer": "again"}).Raw)
	assert.Equal(t, "ACTIVE", ada.Must(sessionQuery("status"), V{"id": otherJob}).Get("status").String())
	assert.Equal(t, "ACTIVE", grace.Must(sessionQuery("status"), V{"id": otherUser}).Get("status").String())
}

func TestOnlyOldAbandonedSessionsExpire(t *testing.T) {
	s, ada := setup(t)
	version := appendMessage(ada, ada.NewConversation(), "ASSISTANT", V{"content": "reply"}).version
	active, completed, recent := ada.NewSession(), ada.NewSession(), ada.NewSession()
	attached := ada.NewSession(V{"versionId": version})
	ada.Must(apitest.CompleteSession, V{"id": completed, "answer": "a"})
	ada.Must(abandonSession, V{"id": attached})
	var expired []string
	for range 120 { // This is more than one batch.
		id := ada.NewSession()
		ada.Must(abandonSession, V{"id": id})
		expired = append(expired, id)
	}
	pgtest.Exec(t, s.Config.DatabaseURL, `UPDATE thinking_sessions SET created_at = created_at - interval '31 days', completed_at = completed_at - interval '31 days';
		DELETE FROM jobs`)
	ada.Must(abandonSession, V{"id": recent})

	deletions := ada.Subscribe(`subscription { events(kinds: [SESSION_DELETED]) { ... on SessionDeleted { sessionId } } }`, nil)
	s.Replica(func(c *server.Config) { require.Equal(t, 30*24*time.Hour, c.AbandonedRetention) })
	assert.ElementsMatch(t, expired, deletions.Take(len(expired), "sessionId"))
	assert.ElementsMatch(t, []string{active, completed, recent, attached}, strs(ada.Must(`{ sessions { nodes { id } } }`, nil).Get("nodes.#.id")))
}
