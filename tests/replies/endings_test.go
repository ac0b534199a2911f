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
	version := c.startReply(V{"think": true})
	exchange := c.model.Next().SendText("So far")
	c.awaitContent(version, "So far")
	c.replica().Must(finishVersion, input(V{"versionId": version, "status": "CANCELLED"}))
	exchange.AwaitHangUp()
	assert.JSONEq(t, `{"status":"CANCELLED","content":"So far","error":null,"thinkingSessions":[{"status":"ABANDONED"}]}`,
		c.readVersion(version, "status content error thinkingSessions { status }").Raw)
}

func TestDeletingTheConversationEndsTheRequest(t *testing.T) {
	c := setup(t)
	c.startReply(nil)
	exchange := c.model.Next().SendText("So far")
	c.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": c.conversation})
	exchange.SendText(" and on").AwaitHangUp()
	c.server.Stop()
	assert.NotContains(t, c.server.Log.String(), `"level":"ERROR"`)
}

func TestAReplyWhoseServerDiedFailsWithItsTextKept(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.Limits.ReplyLease = 3 * time.Second })
	crashing := process.StartReplica(t, c.server.Config.DatabaseURL, "--llm-base-url", c.model.URL, "--llm-models", "small,large")
	version := crashing.AwaitServer().User("ada").Must(generateReply, input(V{"parentId": c.question, "options": V{"think": true}})).Get("id").String()
	exchange := c.model.Next().SendText("So far")
	c.awaitContent(version, "So far")
	deadline := func() time.Time {
		return pgtest.Value[time.Time](t, c.server.Config.DatabaseURL, `SELECT deadline FROM message_versions WHERE id = $1`, version)
	}
	first := deadline()
	apitest.Eventually(t, "the lease is renewed while the model is silent", func() bool { return deadline().After(first) })

	crashing.Kill()
	exchange.AwaitHangUp()
	assert.JSONEq(t, `{"content":"So far","error":"The server that was writing the reply stopped."}`, c.awaitStatus(version, "FAILED").Get("{content,error}").Raw)
	assert.Equal(t, "ABANDONED", c.readVersion(version, "thinkingSessions { status }").Get("thinkingSessions.0.status").String())
}

func TestAServerThatStopsFinishesItsReplies(t *testing.T) {
	c := setup(t)
	stopping := c.server.Replica(c.withModel)
	version := stopping.User("ada").Must(generateReply, input(V{"parentId": c.question})).Get("id").String()
	exchange := c.model.Next().SendText("As")
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		stopping.Stop()
	}()
	apitest.Eventually(t, "the server takes no more requests", func() bool {
		_, err := stopping.User("ada").Try(t.Context(), `{ cursor }`, nil)
		return err != nil
	})
	exchange.SendText("sam").Finish("stop")
	<-stopped
	assert.Equal(t, "Assam", c.awaitStatus(version, "COMPLETE").Get("content").String())
}

func TestAServerThatCannotWaitFailsItsReplies(t *testing.T) {
	c := setup(t)
	stopping := c.server.Replica(c.withModel, func(config *server.Config) { config.ShutdownTimeout = 50 * time.Millisecond })
	version := stopping.User("ada").Must(generateReply, input(V{"parentId": c.question})).Get("id").String()
	c.model.Next().SendText("So far")
	c.awaitContent(version, "So far")
	stopping.Stop()
	assert.Regexp(t, `^The server .*stopped`, c.awaitStatus(version, "FAILED").Get("error").String())
	assert.Equal(t, "So far", c.readVersion(version, "content").Get("content").String())
}

func TestAReplySurvivesLostConnectionsToTheDatabase(t *testing.T) {
	c := setup(t)
	version := c.startReply(nil)
	exchange := c.model.Next()
	for _, piece := range []string{"a", "b", "c", "d", "e"} {
		exchange.SendText(piece)
		pgtest.Exec(t, c.server.Config.DatabaseURL,
			`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	}
	exchange.Finish("stop")
	apitest.Eventually(t, "the reply is whole", func() bool {
		return pgtest.Value[string](t, c.server.Config.DatabaseURL, `SELECT status || coalesce(plain_text, '') FROM message_versions WHERE id = $1`, version) == "COMPLETEabcde"
	})
}
