//go:build real

// Package real_test has the slow trials with real outside programs, all on loopback. Run it with `make test-real`.
// Patroni fails a database over, and a real model answers through llama.cpp's server.
// The model is small, so the tests check how replies are made and stored, and little of what they say.
package real_test

import (
	"encoding/json"
	"flag"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

var (
	llamaServer = flag.String("llama-server", "llama-server", "the path of llama.cpp's server")
	modelFile   = flag.String("model", "", "the absolute path of the model's GGUF file")
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

// llama.cpp serves its one model under any name, so each name here stands for a set of settings.
const (
	brief     = "brief"
	endless   = "endless"
	responses = "responses"
)

var listening = regexp.MustCompile(`listening on (http://127\.0\.0\.1:\d+)`)

// startModel runs the model with a context of that many tokens, and returns its API's address.
func startModel(t *testing.T, contextTokens string) string {
	require.FileExists(t, *modelFile, "run these tests with make test-real")
	llama := process.NewShell(t).Exec(*llamaServer, "--model", *modelFile, "--host", "127.0.0.1", "--port", "0",
		"--ctx-size", contextTokens, "--parallel", "1", "--threads", "1", "--temp", "0", "--jinja")
	var address []string
	apitest.Eventually(t, "llama.cpp has loaded the model", func() bool {
		address = listening.FindStringSubmatch(llama.Stdout.String() + llama.Stderr.String())
		return address != nil
	})
	return address[1] + "/v1"
}

// start runs the model with a context of 1,024 tokens, and a server that uses it.
func start(t *testing.T) *apitest.Server {
	modelURL := startModel(t, "1024")
	return apitest.Start(t, func(config *server.Config) {
		config.LLM.BaseURL, config.LLM.Models, config.LLM.ResponsesModels = modelURL, []string{brief, endless, responses}, []string{responses}
		require.NoError(t, json.Unmarshal([]byte(`{
			"brief": {"max_tokens": 24}, "endless": {"ignore_eos": true}, "responses": {"max_output_tokens": 24}
		}`), &config.LLM.RequestFields))
	})
}

// chat is one conversation.
type chat struct {
	*apitest.Client
	t  *testing.T
	id string
}

func newChat(t *testing.T, site *apitest.Server, fields V) *chat {
	user := site.User("ada").WithT(t)
	return &chat{Client: user, t: t, id: user.NewConversation(fields)}
}

func (c *chat) read(fields string) gjson.Result {
	return c.Must(`query($id: ID!) { conversation(id: $id) { `+fields+` } }`, V{"id": c.id})
}

func (c *chat) generate(parent string, options V) string {
	return c.Must(`mutation($input: GenerateReplyInput!) { generateReply(input: $input) { id } }`, apitest.Input(V{"parentId": parent, "options": options})).Get("id").String()
}

func (c *chat) version(id string) gjson.Result {
	return c.Must(`query($id: ID!) { node(id: $id) { ... on MessageVersion {
		status error content chunkCount metadata usage { inputTokens outputTokens } node { id } parts { ... on DataPart { data } } } } }`, V{"id": id})
}

// await waits for the reply to end, and requires it to have that status.
func (c *chat) await(id, status string) (version gjson.Result) {
	c.t.Helper()
	apitest.Eventually(c.t, "the reply ends", func() bool {
		version = c.version(id)
		return version.Get("status").String() != "STREAMING"
	})
	require.Equal(c.t, status, version.Get("status").String(), version.Raw)
	return version
}

// ask appends a question, and returns its complete answer.
func (c *chat) ask(question string, options V) gjson.Result {
	c.t.Helper()
	answer := c.await(c.generate(c.AppendMessage(c.id, "USER", question), options), "COMPLETE")
	c.t.Logf("%.60q -> %q (%d tokens in)", question, answer.Get("content").String(), answer.Get("usage.inputTokens").Int())
	return answer
}
