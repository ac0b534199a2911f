package api_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const (
	smallQuota   = 100_000
	smallMessage = 80_000
	// smallThought is the bytes of the largest thought, of which each character may take four.
	smallThought = 4_000
	// overshoot is the most by which a user passes the quota on one replica.
	overshoot = smallMessage + smallThought

	streamChunk  = `mutation($input: AppendChunkInput!) { appendChunk(input: $input) { chunkCount } }`
	endStreaming = `mutation($id: ID!) { finishVersion(input: {versionId: $id, status: COMPLETE}) { status content } }`
)

func withSmallQuota(c *server.Config) {
	c.StorageQuota, c.Limits.MessageBytes, c.Limits.ThoughtChars = smallQuota, smallMessage, smallThought/4
}

func usedBytes(c *apitest.Client) int {
	return int(c.Must(`{ viewer { storage { usedBytes } } }`, nil).Get("storage.usedBytes").Int())
}

func filler(bytes int) string { return strings.Repeat("x", bytes) }

func largeMessage(conversation string, bytes int) V {
	return input(V{"conversationId": conversation, "role": "ASSISTANT", "message": V{"content": filler(bytes)}})
}

func fillQuota(c *apitest.Client) {
	for conversation := c.NewConversation(); usedBytes(c) < smallQuota; {
		c.Must(apitest.AppendMessage, largeMessage(conversation, 20_000))
	}
}

func startStreaming(c *apitest.Client) (version string) {
	return c.Must(apitest.AppendMessage, input(V{"conversationId": c.NewConversation(), "role": "ASSISTANT", "message": V{"streaming": true}})).
		Get("currentVersion.id").String()
}

func textChunk(version string, sequence int, text string) V {
	return input(V{"versionId": version, "sequence": sequence, "part": V{"text": V{"text": text}}})
}

func TestTheStorageQuota(t *testing.T) {
	s, ada := setup(t, func(c *server.Config) { c.StorageQuota = smallQuota })
	assert.JSONEq(t, `{"storage":{"usedBytes":0,"quotaBytes":100000}}`, ada.Must(`{ viewer { storage { usedBytes quotaBytes } } }`, nil).Raw)
	w := newFixture(ada)
	ada.AddThought(w.session, strings.Repeat("思", 10_000))
	filling := input(V{"id": uuid.NewString(), "conversationId": w.conversation, "role": "ASSISTANT", "message": V{"content": filler(80_000)}})
	ada.Must(apitest.AppendMessage, filling)
	assert.InDelta(t, 112_500, usedBytes(ada), 2_500)

	for _, c := range creations(w) {
		assert.EqualValues(t, 507, ada.Fails("STORAGE_FULL", c.query, input(c.input(uuid.NewString()))).Get("extensions.status").Int())
	}
	ada.Must(updateVersion, V{"id": w.version, "input": V{"metadata": V{}}})
	ada.Fails("STORAGE_FULL", updateVersion, V{"id": w.version, "input": V{"metadata": V{"more": "text"}}})
	ada.Must(apitest.AppendMessage, filling)
	ada.Must(apitest.CompleteSession, V{"id": w.session, "answer": "done"})
	s.User("grace").NewSession()

	ada.Must(deleteDataSource, V{"id": w.source, "all": true})
	for _, id := range strs(ada.Must(`{ sessions(first: 1000) { nodes { id } } }`, nil).Get("nodes.#.id")) {
		ada.Must(deleteSession, V{"id": id})
	}
	assert.Zero(t, usedBytes(ada))
	ada.NewSession()
}

func TestOverTheQuotaOnlySmallUpdatesAreAllowed(t *testing.T) {
	_, ada := setup(t, withSmallQuota)
	conversation, session := ada.NewConversation(), ada.NewSession()
	node := ada.AppendMessage(conversation, "USER", "hello")
	source := ada.Must(`mutation { createDataSource(input: {name: "Work"}) { id } }`, nil).Get("id").String()
	for range 10 {
		ada.NewSession(V{"jobId": "job"})
	}
	fillQuota(ada)

	const updateSource = `mutation($id: ID!, $input: UpdateDataSourceInput!) { updateDataSource(id: $id, input: $input) { id } }`
	for query, variables := range map[string]func(text string) V{
		updateConversation:      func(text string) V { return V{"id": conversation, "input": V{"systemPrompt": text}} },
		updateNode:              func(text string) V { return V{"id": node, "input": V{"metadata": V{"note": text}}} },
		updateSource:            func(text string) V { return V{"id": source, "input": V{"metadata": V{"note": text}}} },
		apitest.CompleteSession: func(text string) V { return V{"id": session, "answer": text} },
		completeJob:             func(text string) V { return V{"job": "job", "answer": text[:len(text)/10]} },
	} {
		before := usedBytes(ada)
		ada.Fails("STORAGE_FULL", query, variables(filler(smallThought+100)))
		require.Equal(t, before, usedBytes(ada), query)
		ada.Must(query, variables(filler(smallThought-100)))
		require.InDelta(t, before+smallThought-100, usedBytes(ada), 20, query)
	}
}

func TestSmallUpdatesOverTheQuotaAddUpToOneMessage(t *testing.T) {
	_, ada := setup(t, withSmallQuota)
	conversations, session := []string{ada.NewConversation(), ada.NewConversation()}, ada.NewSession()
	fillQuota(ada)
	before := usedBytes(ada)
	for bytes := smallThought; bytes <= smallMessage; bytes += smallThought {
		for _, id := range conversations {
			assert.Contains(t, []string{"", "STORAGE_FULL"}, ada.Do(updateConversation, V{"id": id, "input": V{"systemPrompt": filler(bytes)}}).Code())
		}
	}
	assert.Equal(t, before+overshoot, usedBytes(ada))
	ada.Must(updateConversation, V{"id": conversations[0], "input": V{"title": "Renamed", "archived": true}})
	ada.Must(`mutation($id: ID!) { abandonSession(id: $id) { id } }`, V{"id": session})
}

func TestOneWriteCannotGoFarPastTheQuota(t *testing.T) {
	_, ada := setup(t, withSmallQuota)
	for range 20 {
		ada.NewSession(V{"jobId": "job"})
	}
	conversation := ada.NewConversation()
	ada.AppendMessage(conversation, "ASSISTANT", filler(47_000))
	leaf := ada.AppendMessage(conversation, "ASSISTANT", filler(46_000))
	before := usedBytes(ada)
	require.Less(t, before, smallQuota)

	ada.Fails("STORAGE_FULL", completeJob, V{"job": "job", "answer": filler(smallMessage)})
	ada.Fails("STORAGE_FULL", forkConversation, input(V{"nodeId": leaf}))
	assert.Equal(t, before, usedBytes(ada))
	ada.Must(apitest.AppendMessage, largeMessage(conversation, smallMessage))
}

func TestWritersOnTwoReplicasOvershootByAMessageOnEach(t *testing.T) {
	t.Parallel()
	const quota = 10 * smallQuota
	options := func(c *server.Config) { withSmallQuota(c); c.StorageQuota = quota }
	first := apitest.Start(t, options)
	replicas := []*apitest.Server{first, first.Replica(options)}
	// Each function prepares a write that can be repeated.
	for name, prepare := range map[string]func(*apitest.Client) (string, func(int) V){
		"messages": func(c *apitest.Client) (string, func(int) V) {
			conversation := c.NewConversation()
			return apitest.AppendMessage, func(int) V { return largeMessage(conversation, smallMessage) }
		},
		"thoughts": func(c *apitest.Client) (string, func(int) V) {
			session := c.NewSession()
			return apitest.AddThought, func(int) V {
				return input(V{"sessionId": session, "content": "a thought", "metadata": V{"note": filler(30_000)}})
			}
		},
		"prompts": func(c *apitest.Client) (string, func(int) V) {
			conversations := []string{c.NewConversation(), c.NewConversation(), c.NewConversation()}
			return updateConversation, func(i int) V {
				return V{"id": conversations[i%3], "input": V{"systemPrompt": filler(smallMessage / 2 * min(1+i/3, 2))}}
			}
		},
		"forks": func(c *apitest.Client) (string, func(int) V) {
			leaf := c.AppendMessage(c.NewConversation(), "ASSISTANT", filler(40_000))
			return forkConversation, func(int) V { return input(V{"nodeId": leaf}) }
		},
		"chunks": func(c *apitest.Client) (string, func(int) V) {
			version := startStreaming(c)
			return streamChunk, func(i int) V { return textChunk(version, i+1, filler(10_000)) }
		},
	} {
		const writers, writes = 16, 6
		var ready, done sync.WaitGroup
		ready.Add(1)
		for i := range writers {
			client := replicas[i%2].User(name)
			query, variables := prepare(first.User(name))
			done.Go(func() {
				ready.Wait()
				for i := range writes {
					response, err := client.Try(t.Context(), query, variables(i))
					if assert.NoError(t, err) && response.Code() != "" {
						assert.Equal(t, "STORAGE_FULL", response.Code(), response.Raw)
						return
					}
				}
			})
		}
		ready.Done()
		done.Wait()
		used := usedBytes(first.User(name))
		assert.LessOrEqual(t, used, quota+2*overshoot, name)
		assert.GreaterOrEqual(t, used, quota-2*smallMessage, "%s were refused well before the quota", name)
	}
}

func TestChunksCountUntilTheyArePruned(t *testing.T) {
	s, ada := setup(t, withSmallQuota)
	version := startStreaming(ada)
	empty, chunks := usedBytes(ada), 0
	for ada.Do(streamChunk, textChunk(version, chunks+1, "x")).Code() == "" {
		chunks++
	}
	assert.InDelta(t, smallQuota/285, chunks, 15, "each chunk is charged for its row")
	ada.Fails("STORAGE_FULL", streamChunk, textChunk(version, chunks+1, "x"))
	ada.Must(streamChunk, textChunk(version, chunks, "x"))
	ada.Must(endStreaming, V{"id": version})

	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE version_chunks SET created_at = created_at - interval '1 day'")
	s.Replica(func(c *server.Config) { c.EventRetention = time.Millisecond })
	apitest.Eventually(t, "only the text is left", func() bool { return usedBytes(ada) == empty-len("[]")+chunks })
}

func TestAReplyEndsAndClosesItsSessionsOverTheQuota(t *testing.T) {
	_, ada := setup(t, withSmallQuota)
	text := strings.Repeat("思", 5_000)
	start := func(sessions int) string {
		version := startStreaming(ada)
		ada.Must(streamChunk, textChunk(version, 1, text))
		for range sessions {
			ada.NewSession(V{"versionId": version})
		}
		return version
	}
	end := func(version string) (answers, marks []string) {
		assert.Equal(t, text, ada.Must(endStreaming, V{"id": version}).Get("content").String())
		sessions := ada.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion { sessions: thinkingSessions { finalAnswer metadata } } } }`, V{"id": version})
		return strs(sessions.Get("sessions.#.finalAnswer")), strs(sessions.Get("sessions.#.metadata.truncated_by_quota"))
	}
	ordinary, crowded := start(1), start(30)
	fillQuota(ada)
	before := usedBytes(ada)

	answers, marks := end(ordinary)
	assert.Equal(t, []string{text}, answers)
	assert.Empty(t, marks)

	answers, marks = end(crowded)
	require.Len(t, answers, 30)
	assert.Equal(t, strings.Repeat("思", smallThought/30/3), answers[29])
	assert.Len(t, marks, 30)
	assert.Less(t, usedBytes(ada), before+overshoot)
}

func TestTheCountIsTheSameOnceChangesAreAddedUp(t *testing.T) {
	s, ada := setup(t, func(c *server.Config) { c.CountInterval = 50 * time.Millisecond })
	session := ada.NewSession()
	for range 30 {
		ada.AddThought(session, filler(100))
	}
	const want = (256 + len("{}")) + 30*(256+100+len("{}"))
	assert.Equal(t, want, usedBytes(ada))
	apitest.Eventually(t, "every change is in a total", func() bool {
		return pgtest.Value[bool](t, s.Config.DatabaseURL, "SELECT NOT EXISTS (SELECT FROM storage_changes)")
	})
	assert.Equal(t, want, usedBytes(ada))
}
