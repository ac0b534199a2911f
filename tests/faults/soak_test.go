package faults_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

var (
	soakDuration = flag.Duration("duration", 10*time.Second, "how long faults go on; each kind happens once however short it is")
	soakSeed     = flag.Uint64("seed", 1, "picks the faults and the writes; 0 picks a seed")
	soakEvents   = flag.Int64("events", 0, "faults also go on until the subscribers have received this many events in all")
	soakCrowd    = flag.Int("subscribers", 0, "how many more subscribers each user has, who want every event")
	soakPause    = flag.Int("writes", 200, "about the most writes between two faults")
)

const writersPerUser = 4

// soak is the state of the soak test: two replicas on a primary with a synchronous standby, and the clients that use them.
type soak struct {
	t       *testing.T
	seed    uint64
	streams uint64
	// postgres is the primary. It trades places with standby at each failover.
	postgres, standby *host
	databaseURL       string
	replicas          [2]atomic.Pointer[process.Server]
	// started lists every replica that has run, so that their logs can be checked.
	started []*process.Server

	acknowledged, retried, resumed, delivered atomic.Int64
}

func TestNoEventIsLostUnderFaults(t *testing.T) {
	t.Parallel()
	s := newSoak(t)
	var writers []*writer
	var subscribers []*subscriber
	for _, name := range []string{"ada", "bob"} {
		user := s.newUser(name)
		subscribers = append(subscribers, s.subscribersOf(user)...)
		for range writersPerUser {
			writers = append(writers, &writer{soak: s, user: user, random: s.newRandom(), files: map[string][]byte{}})
		}
	}

	libraries := s.startLibraryClients()

	var writing, reading sync.WaitGroup
	var finishing atomic.Bool
	ctx, cancel := context.WithCancel(t.Context())
	stopClients := func() {
		cancel()
		writing.Wait()
		reading.Wait()
	}
	defer stopClients()
	for _, sub := range subscribers {
		reading.Go(func() { sub.run(ctx) })
	}
	for _, w := range writers {
		writing.Go(func() {
			for !finishing.Load() && ctx.Err() == nil && !t.Failed() {
				w.writeSomething(ctx)
			}
		})
	}

	faults := s.injectFaults(*soakDuration)
	finishing.Store(true)
	defer time.AfterFunc(apitest.Timeout, cancel).Stop()
	writing.Wait()
	require.NoError(t, ctx.Err(), "a write was still refused long after the last fault")
	s.finishLibraryClients(libraries)

	log := s.readLog()
	awaitSubscribers(subscribers, log)
	stopClients()

	t.Logf("faults: %v", faults)
	t.Logf("%d writes acknowledged, after %d retries; %d events in the log", s.acknowledged.Load(), s.retried.Load(), len(log))
	s.checkWrites(writers, log)
	s.checkFiles(writers)
	s.checkDeliveries(subscribers, log)
	for _, c := range libraries {
		s.checkLibraryClient(c, log)
	}
	for _, replica := range s.started {
		require.NotContains(t, replica.Stderr.String(), "internal error")
	}
}

func newSoak(t *testing.T) *soak {
	s := &soak{t: t, seed: *soakSeed, postgres: startPrimary(t)}
	s.standby = s.postgres.addStandby()
	s.postgres.set("synchronous_standby_names", "*")
	s.standby.set("synchronous_standby_names", "*")
	s.databaseURL = urlOf(s.postgres, s.standby)
	if s.seed == 0 {
		s.seed = rand.Uint64()
	}
	t.Logf("seed %d", s.seed)
	for i := range s.replicas {
		s.startReplica(i)
	}
	s.prepareFailingCommits()
	return s
}

// newRandom returns a separate generator for each client, so that timing does not affect its
// choices.
func (s *soak) newRandom() *rand.Rand {
	s.streams++
	return rand.New(rand.NewPCG(s.seed, s.streams))
}

func (s *soak) startReplica(i int) {
	const unlimited = "100000000"
	replica := process.StartReplica(s.t, s.databaseURL, "--max-thoughts", unlimited, "--max-nodes", unlimited, "--log-level", "warn").AwaitServer()
	s.replicas[i].Store(replica)
	s.started = append(s.started, replica)
}

// soakUser has a session and a conversation that all its writers share.
type soakUser struct {
	id, token             string
	session, conversation string
	// start is the cursor before the writers began.
	start string
}

const soakJob = "the job"

func (s *soak) newUser(name string) *soakUser {
	client := s.replicas[0].Load().WithToken(apitest.Token(s.t, tokens.Grant{Subject: name, TTL: *soakDuration + time.Hour}))
	return &soakUser{
		id: client.Must(`{ viewer { id } }`, nil).Get("id").String(), token: client.Token,
		session: client.NewSession(), conversation: client.NewConversation(), start: client.Cursor(),
	}
}

// anyReplica returns a client for a random replica, which may be dead.
func (s *soak) anyReplica(user *soakUser) *apitest.Client {
	return s.replicas[rand.IntN(len(s.replicas))].Load().WithToken(user.token)
}

func backOff(ctx context.Context) bool { return wait.Sleep(ctx, 30*time.Millisecond) }
