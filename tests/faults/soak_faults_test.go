package faults_test

import (
	"math/rand/v2"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

type fault struct {
	name   string
	inject func(*soak, *rand.Rand)
}

var faultKinds = []fault{
	{"server killed", (*soak).killReplica},
	{"server stopped", (*soak).stopReplica},
	{"Postgres restarted", (*soak).restartPostgres},
	{"Postgres aborted", func(s *soak, _ *rand.Rand) { s.postgres.crash(syscall.SIGQUIT) }},
	{"Postgres killed", func(s *soak, _ *rand.Rand) { s.postgres.crash(syscall.SIGKILL) }},
	{"primary killed, standby promoted", (*soak).failOver},
	{"partition", (*soak).partition},
	{"connections killed", (*soak).killConnections},
	{"commits failed", (*soak).failCommits},
	{"transaction rolled back", (*soak).rollBackTransaction},
}

// injectFaults injects every kind of fault in a random order, repeating until the time is up
// and enough events have been delivered. It returns how often each occurred.
func (s *soak) injectFaults(duration time.Duration) map[string]int {
	random, counts := s.newRandom(), map[string]int{}
	for end := time.Now().Add(duration); len(counts) == 0 || time.Now().Before(end) || s.delivered.Load() < *soakEvents; {
		for _, i := range random.Perm(len(faultKinds)) {
			s.awaitWrites(20 + random.IntN(*soakPause))
			faultKinds[i].inject(s, random)
			counts[faultKinds[i].name]++
		}
	}
	s.awaitWrites(20)
	return counts
}

// awaitWrites waits for that many more acknowledged writes. Pacing faults by progress and not by
// time ensures that each hits a working system, however slow the machine.
func (s *soak) awaitWrites(count int) {
	// Each step has its own timeout, so that only a stall fails the test.
	for goal := s.acknowledged.Load() + int64(count); s.acknowledged.Load() < goal && !s.t.Failed(); {
		step := min(goal, s.acknowledged.Load()+100)
		apitest.Eventually(s.t, "writes go on", func() bool { return s.acknowledged.Load() >= step || s.t.Failed() })
	}
	if s.t.Failed() {
		s.t.FailNow()
	}
}

func (s *soak) killReplica(random *rand.Rand) {
	i := random.IntN(len(s.replicas))
	s.replicas[i].Load().Kill()
	s.startReplica(i)
}

func (s *soak) stopReplica(random *rand.Rand) {
	i := random.IntN(len(s.replicas))
	s.replicas[i].Load().Stop()
	s.startReplica(i)
}

func (s *soak) restartPostgres(*rand.Rand) {
	s.postgres.stop()
	s.postgres.start()
}

// failOver also brings the old primary back as the standby, without which the new primary could not commit.
func (s *soak) failOver(*rand.Rand) {
	s.postgres.kill()
	s.postgres, s.standby = s.standby, s.postgres
	s.postgres.promote()
	require.Equal(s.t, "*", pgtest.Value[string](s.t, s.postgres.URL(), "SHOW synchronous_standby_names"))
	s.standby.follow(s.postgres)
}

// partition cuts the servers off from the primary until they have noticed. The connections that they had stay dead.
func (s *soak) partition(*rand.Rand) {
	outages := func(i int) int {
		return strings.Count(s.replicas[i].Load().Stderr.String(), "the database does not answer")
	}
	for i := range s.replicas {
		awaitReady(s.t, s.replicas[i].Load().Site)
	}
	first, second := outages(0), outages(1)
	s.postgres.servers.dropTraffic()
	apitest.Eventually(s.t, "the servers notice the partition", func() bool { return outages(0) > first && outages(1) > second })
	s.postgres.servers.acceptTraffic()
}

func (s *soak) killConnections(random *rand.Rand) {
	for range 1 + random.IntN(4) {
		pgtest.Exec(s.t, s.postgres.URL(), `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'thoughtline'`)
		s.awaitWrites(5)
	}
}

// prepareFailingCommits installs a trigger that makes some commits of writers and sequencers fail
// while failing_commits has a row. They fail after their result rows have been sent. The trigger
// counts with a sequence, because that survives the rollback.
func (s *soak) prepareFailingCommits() {
	pgtest.Exec(s.t, s.postgres.URL(), `
		CREATE TABLE failing_commits ();
		CREATE SEQUENCE commit_tries;
		CREATE FUNCTION fail_some_commits() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			IF EXISTS (SELECT FROM failing_commits) THEN
				IF nextval('commit_tries') % 5 = 0 THEN RAISE serialization_failure; END IF;
			END IF;
			RETURN NULL;
		END $$;
		CREATE CONSTRAINT TRIGGER fail_some_commits AFTER INSERT OR DELETE ON event_outbox
			INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail_some_commits()`)
}

func (s *soak) failCommits(*rand.Rand) {
	pgtest.Exec(s.t, s.postgres.URL(), `INSERT INTO failing_commits DEFAULT VALUES`)
	s.awaitWrites(100)
	pgtest.Exec(s.t, s.postgres.URL(), `DELETE FROM failing_commits`)
}

// rollBackTransaction holds an early outbox id in an open transaction while later events overtake
// it, and then rolls back.
func (s *soak) rollBackTransaction(*rand.Rand) {
	conn := pgtest.Connect(s.t, s.postgres.URL())
	_, err := conn.Exec(s.t.Context(), `BEGIN;
		INSERT INTO event_outbox (kind, user_id, object_id) SELECT 'SESSION_DELETED', id, gen_random_uuid() FROM users`)
	require.NoError(s.t, err)
	s.awaitWrites(50)
	_, err = conn.Exec(s.t.Context(), `ROLLBACK`)
	require.NoError(s.t, err)
	require.NoError(s.t, conn.Close(s.t.Context()))
}
