package fairness_test

import (
	"testing"
	"time"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const generateReply = `mutation($id: ID!) { generateReply(input: {parentId: $id}) { id } }`

func withModel(llm *model.Server) func(*server.Config) {
	return func(config *server.Config) { config.LLM.BaseURL, config.LLM.Models = llm.URL, []string{"model"} }
}

func newPrompt(c *apitest.Client) V {
	return V{"id": c.AppendMessage(c.NewConversation(V{"title": "Prompt"}), "USER", "Hello")}
}

func (f fixture) awaitVersion(c *apitest.Client, id, status, content string) {
	f.t.Helper()
	apitest.Eventually(f.t, "the reply is "+status+" with "+content, func() bool {
		version := c.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion { status content } } }`, V{"id": id})
		return version.Get("status").String() == status && version.Get("content").String() == content
	})
}

func TestAUserCannotHoldEveryReply(t *testing.T) {
	const share = 7
	llm := model.Start(t)
	f := setup(t, withSmallBudget, withModel(llm))
	finish := f.startAsAda(share+1, generateReply, newPrompt(f.ada))
	f.awaitShareTaken("replies", share+1)
	var last *model.Exchange
	for range share {
		last = llm.Next()
	}

	bobs := f.bob.Must(generateReply, newPrompt(f.bob)).Get("id").String()
	llm.Next().SendText("For bob").Finish("stop")
	f.awaitVersion(f.bob, bobs, "COMPLETE", "For bob")
	last.SendText("For ada").Finish("stop")
	finish()
}

func TestABlockedVersionHoldsUpNoOtherChunksOrLeases(t *testing.T) {
	llm := model.Start(t)
	f := setup(t, withModel(llm))
	adas := f.ada.Must(generateReply, newPrompt(f.ada)).Get("id").String()
	blocked := llm.Next()
	bobs := f.bob.Must(generateReply, newPrompt(f.bob)).Get("id").String()
	free := llm.Next()
	unlock := f.lock("SELECT FROM message_versions WHERE id = $1 FOR UPDATE", adas)

	blocked.SendText("Held")
	free.SendText("One")
	f.awaitVersion(f.bob, bobs, "STREAMING", "One")
	free.SendText(" two")
	f.awaitVersion(f.bob, bobs, "STREAMING", "One two")
	deadline := func() time.Time {
		return pgtest.Value[time.Time](t, f.Config.DatabaseURL, "SELECT deadline FROM message_versions WHERE id = $1", bobs)
	}
	before := deadline()
	apitest.Eventually(t, "bob's lease is renewed", func() bool { return deadline().After(before) })

	unlock()
	f.awaitVersion(f.ada, adas, "STREAMING", "Held")
}
