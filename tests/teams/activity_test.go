package teams_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestActivityAgreesWithARecount(t *testing.T) {
	s := setup(t)
	random, begin := rand.New(rand.NewPCG(3, 4)), time.Date(2026, 10, 24, 0, 0, 0, 0, time.UTC)
	type fact struct {
		user, agent, job, kind string
		at                     time.Time
	}
	var facts []fact
	active := map[string]int{}
	for _, user := range []string{"a", "b"} {
		var lines []byte
		for range 60 {
			at, step := begin.Add(time.Duration(random.IntN(72*60))*time.Minute), []int{2, 600}[random.IntN(2)]
			agent, job := fmt.Sprint("agent", random.IntN(20)), fmt.Sprint("job", random.IntN(2))
			note := func(kind string) time.Time {
				facts = append(facts, fact{user, agent, job, kind, at})
				return at
			}
			session := V{"thoughtline": "thinkingSession", "id": uuid.NewString(), "agent": agent, "jobId": job, "status": "ACTIVE", "createdAt": note("sessionsStarted")}
			thoughts := []V{}
			for i := range random.IntN(5) {
				at = at.Add(time.Duration(random.IntN(step)) * time.Minute)
				if thoughts = append(thoughts, V{"content": "t", "createdAt": note("thoughts")}); i > 0 && random.IntN(2) == 0 {
					thoughts[i]["revisesThoughtNumber"] = 1
					note("revisions")
				}
			}
			session["thoughts"], session["lastActivityAt"], at = thoughts, at, at.Add(time.Duration(random.IntN(step))*time.Minute)
			switch random.IntN(3) {
			case 0:
				session["status"], session["finalAnswer"], session["completedAt"] = "COMPLETED", "done", note("sessionsCompleted")
			case 1:
				session["status"], session["completedAt"] = "ABANDONED", note("sessionsAbandoned")
			default:
				active[user]++
			}
			line, err := json.Marshal(session)
			require.NoError(t, err)
			lines = append(append(lines, line...), '\n')
		}
		require.EqualValues(t, 60, s.User(user).Import(lines).Get("sessionsCreated").Int())
	}

	from, to := begin.Add(12*time.Hour+20*time.Minute), begin.Add(60*time.Hour)
	for arguments, matches := range map[string]func(fact) bool{
		"interval: HOUR, allUsers: true":                           func(fact) bool { return true },
		`interval: DAY, timeZone: "Europe/Berlin", allUsers: true`: func(fact) bool { return true },
		`interval: HOUR, timeZone: "Asia/Kolkata", jobId: "job1"`:  func(f fact) bool { return f.user == "a" && f.job == "job1" },
		`interval: MONTH, agent: "agent3", allUsers: true`:         func(f fact) bool { return f.agent == "agent3" },
		`interval: DAY, userId: "` + idOf(s.User("b")) + `"`:       func(f fact) bool { return f.user == "b" },
	} {
		activity := s.withRole("a", "VIEWER").Must(`query($from: DateTime!, $to: DateTime) { activity(from: $from, to: $to, `+arguments+`) {
			agents buckets { start thoughts revisions sessionsStarted sessionsCompleted sessionsAbandoned } } }`, V{"from": from, "to": to})
		buckets, agents := activity.Get("buckets").Array(), map[string]bool{}
		require.False(t, buckets[0].Get("start").Time().After(from))
		for i, bucket := range buckets {
			counts := map[string]int64{}
			for _, f := range facts {
				inBucket := !f.at.Before(bucket.Get("start").Time()) && (i == len(buckets)-1 || f.at.Before(buckets[i+1].Get("start").Time()))
				if matches(f) && inBucket && !f.at.Before(from) && f.at.Before(to) {
					counts[f.kind]++
					agents[f.agent] = true
				}
			}
			for _, kind := range strings.Fields("thoughts revisions sessionsStarted sessionsCompleted sessionsAbandoned") {
				assert.Equal(t, counts[kind], bucket.Get(kind).Int(), "%s in bucket %d of %s", kind, i, arguments)
			}
		}
		assert.Equal(t, slices.Sorted(maps.Keys(agents)), strs(activity.Get("agents")), arguments)
	}
	now := `query($all: Boolean) { activity(from: "2026-01-01T00:00:00Z", to: "2026-01-01T00:00:01Z", allUsers: $all) { activeSessions } }`
	assert.EqualValues(t, active["b"], s.User("b").Must(now, nil).Get("activeSessions").Int())
	assert.EqualValues(t, active["a"]+active["b"], s.ada.Must(now, V{"all": true}).Get("activeSessions").Int())
}

func TestActivityUntilNowHasTheLatestWrite(t *testing.T) {
	s := setup(t)
	s.ada.AddThought(s.ada.NewSession(), "a step")
	query := `query($from: DateTime!, $to: DateTime) { activity(from: $from, to: $to) { buckets { thoughts } } }`
	assert.Contains(t, strs(s.ada.Must(query, V{"from": time.Now().Add(-time.Hour)}).Get("buckets.#.thoughts")), "1")
	assert.EqualValues(t, 1000, s.ada.Fails("LIMIT_EXCEEDED", query, V{"from": "0001-01-01T00:00:00Z"}).Get("extensions.limit").Int())
	s.ada.Fails("BAD_INPUT", query, V{"from": "2026-01-02T00:00:00Z", "to": "2026-01-01T00:00:00Z"})
}
