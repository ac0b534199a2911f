package replies_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestATitleThatWasAskedForSurvivesARestart(t *testing.T) {
	c := setup(t)
	conversation := c.NewConversation()
	c.AppendMessage(conversation, "USER", "Which private tea?")
	unanswered := c.model.NextUnstreamed()
	database := c.server.Config.DatabaseURL
	assert.NotContains(t, pgtest.Value[string](t, database, "SELECT job::text FROM jobs AS job WHERE kind = 'write-title'"), "private")
	c.server.Stop()
	unanswered.AwaitHangUp()

	c.Client = c.replica()
	c.model.NextUnstreamed().Answer("Choosing tea")
	apitest.Eventually(t, "the model's title is stored", func() bool { return c.title(conversation) == "MODEL Choosing tea" })
	apitest.Eventually(t, "the job is done", func() bool {
		return pgtest.Value[int](t, database, "SELECT count(*) FROM jobs WHERE kind = 'write-title'") == 0
	})
}

func TestTheTitleJobOfADeletedConversationEndsQuietly(t *testing.T) {
	c := setup(t)
	conversation := c.NewConversation()
	c.AppendMessage(conversation, "USER", "Which tea?")
	asked := c.model.NextUnstreamed()
	c.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": conversation})
	asked.Answer("Too late")
	apitest.Eventually(t, "the job is done", func() bool {
		return c.server.Metric("thoughtline_job_runs_total", `job="write-title"`, `outcome="ok"`) == 1
	})
	assert.NotRegexp(t, `"(WARN|ERROR)"`, c.server.Log.String())
}
