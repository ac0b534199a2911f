package replies_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestStoppingFromAnotherReplicaEndsTheRequest(t *testing.T) {
	c := setup(t)
	version := c.ask(V{"think": true})
	asked := c.model.Next().Say("So far")
	c.awaitContent(version, "So far")
	c.replica().Must(finishVersion, input(V{"versionId": version, "status": "CANCELLED"}))
	asked.AwaitHangUp()
	assert.JSONEq(t, `{"status":"CANCELLED","content":"So far","error":null,"thinkingSessions":[{"status":"ABANDONED"}]}`,
		c.read(version, "status content error thinkingSessions { status }").Raw)
}

func TestDeletingTheConversationEndsTheRequest(t *testing.T) {
	c := setup(t)
	c.ask(nil)
	asked := c.model.Next().Say("So far")
	c.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": c.conversation})
	asked.Say(" and on").AwaitHangUp()
	c.server.Stop()
	assert.NotContains(t, c.server.Log.String(), `"level":"ERROR"`)
}

func TestAReplyWhoseServerDiedFailsWithItsTextKept(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.Limits.ReplyLease = 3 * time.Second })
	doomed := process.StartReplica(t, c.server.Config.DatabaseURL, "--llm-base-url", c.model.URL, "--llm-models", "small,large")
	version := doomed.Serving().User("ada").Must(generateReply, input(V{"parentId": c.question, "options": V{"think": true}})).Get("id").String()
	asked := c.model.Next().Say("So far")
	c.awaitContent(version, "So far")
	deadline := func() time.Time {
		return pgtest.Value[time.Time](t, c.server.Config.DatabaseURL, `SELECT deadline FROM message_versions WHERE id = $1`, version)
	}
	first := deadline()
	apitest.Eventually(t, "the lease is renewed while the model is silent", func() bool { return deadline().After(first) })

	doomed.Kill()
	asked.AwaitHangUp()
	assert.JSONEq(t, `{"content":"So far","error":"The server that was writing the reply stopped."}`, c.settled(version, "FAILED").Get("{content,error}").Raw)
	assert.Equal(t, "ABANDONED", c.read(version, "thinkingSessions { status }").Get("thinkingSessions.0.status").String())
}

func TestAServerThatStopsFinishesItsReplies(t *testing.T) {
	c := setup(t)
	leaving := c.server.Replica(c.withModel)
	version := leaving.User("ada").Must(generateReply, input(V{"parentId": c.question})).Get("id").String()
	asked := c.model.Next().Say("As")
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		leaving.Stop()
	}()
	apitest.Eventually(t, "the server takes no more requests", func() bool {
		_, err := leaving.User("ada").Try(t.Context(), `{ cursor }`, nil)
		return err != nil
	})
	asked.Say("sam").Finish("stop")
	<-stopped
	assert.Equal(t, "Assam", c.settled(version, "COMPLETE").Get("content").String())
}

func TestAServerThatCannotWaitFailsItsReplies(t *testing.T) {
	c := setup(t)
	leaving := c.server.Replica(c.withModel, func(config *server.Config) { config.ShutdownTimeout = 50 * time.Millisecond })
	version := leaving.User("ada").Must(generateReply, input(V{"parentId": c.question})).Get("id").String()
	c.model.Next().Say("So far")
	c.awaitContent(version, "So far")
	leaving.Stop()
	assert.Regexp(t, `^The server .*stopped`, c.settled(version, "FAILED").Get("error").String())
	assert.Equal(t, "So far", c.read(version, "content").Get("content").String())
}

func TestAReplyOutlastsLostConnectionsToTheDatabase(t *testing.T) {
	c := setup(t)
	version := c.ask(nil)
	asked := c.model.Next()
	for _, piece := range []string{"a", "b", "c", "d", "e"} {
		asked.Say(piece)
		pgtest.Exec(t, c.server.Config.DatabaseURL,
			`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	}
	asked.Finish("stop")
	apitest.Eventually(t, "the reply is whole", func() bool {
		return pgtest.Value[string](t, c.server.Config.DatabaseURL, `SELECT status || coalesce(plain_text, '') FROM message_versions WHERE id = $1`, version) == "COMPLETEabcde"
	})
}
