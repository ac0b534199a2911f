package webhooks_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestACompletedSessionIsPostedOnceWithItsJob(t *testing.T) {
	s, ada, hook := setup(t)
	id := ada.NewSession(V{"name": "Index", "problemStatement": "Which?", "agent": "planner", "jobId": "nightly", "metadata": V{"n": 1}})
	ada.AddThought(id, "one")
	for range 2 {
		ada.Must(apitest.CompleteSession, V{"id": id, "answer": "A <partial> one.\x00"})
	}
	got := hook.next().accept()
	require.JSONEq(t, fmt.Sprintf(`{"type": "session.completed", "timestamp": %[3]s, "data": {
		"sessionId": %[1]q, "jobId": "nightly", "status": "COMPLETED", "finalAnswer": "A <partial> one.\u0000", "name": "Index",
		"problemStatement": "Which?", "agent": "planner", "metadata": {"n": 1, "crew_job_id": "nightly"}, "thoughtCount": 1,
		"userId": %[2]s, "userSubject": "ada", "conversationId": null, "versionId": null, "createdAt": %[4]s, "completedAt": %[3]s}}`,
		id, ada.Must(`{ viewer { id } }`, nil).Get("id").Raw, got.Get("timestamp").Raw, got.Get("data.createdAt").Raw), got.Raw)
	closedAt := ada.Must(`query($id: ID!) { session(id: $id) { completedAt } }`, V{"id": id}).Get("completedAt").Time()
	require.True(t, closedAt.Equal(got.Get("timestamp").Time()))
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
	require.EqualValues(t, 1, s.Metric("thoughtline_job_runs_total", `job="deliver-webhook"`, `outcome="ok"`))
}

func TestAnAbandonedSessionIsPostedWithItsReason(t *testing.T) {
	_, ada, hook := setup(t)
	ada.Must(`mutation($id: ID!) { abandonSession(id: $id, reason: "No data.") { id } }`, V{"id": ada.NewSession()})
	require.JSONEq(t, `["session.abandoned", null, "No data."]`, hook.next().accept().Get("[type,data.finalAnswer,data.metadata.abandon_reason]").Raw)
}

func TestReplicasShareAJobsDeliveriesWithoutRepeats(t *testing.T) {
	s, ada, hook := setup(t)
	other := s.Replica(hook.configure).User("ada")
	// This is more deliveries than one replica sends at the same time.
	const sessions = 50
	var closed, posted []string
	for range sessions {
		closed = append(closed, ada.NewSession(V{"jobId": "big"}))
	}
	other.Must(`mutation { completeJob(jobId: "big", finalAnswer: "Done.") { id } }`, nil)
	held := map[string]*delivery{}
	for range sessions {
		got := hook.next()
		held[got.id()], posted = got, append(posted, got.session())
	}
	require.ElementsMatch(t, closed, posted)
	require.Len(t, held, sessions, "each has an id of its own")
	for _, got := range held {
		got.accept()
	}
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
}

func TestASlowDeliveryHoldsUpNoOther(t *testing.T) {
	s, ada, hook := setup(t)
	completeNewSession(ada)
	slow := hook.next()
	for range 3 {
		require.Equal(t, completeNewSession(ada), hook.next().accept().session())
	}
	slow.accept()
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
}

func TestASessionStaysOpenUnlessItsDeliveryIsQueued(t *testing.T) {
	s, ada, _ := setup(t)
	pgtest.Exec(t, s.Config.DatabaseURL, "ALTER TABLE jobs ADD CHECK (kind <> 'deliver-webhook')")
	id := ada.NewSession()
	ada.Fails("INTERNAL", apitest.CompleteSession, V{"id": id, "answer": "42"})
	ada.AddThought(id, "still open")
}

func TestWithoutAURLNothingIsQueued(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	completeNewSession(s.User("ada"))
	require.Zero(t, queueLength(t, s.Config.DatabaseURL))
}
