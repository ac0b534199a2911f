package replies_test

import (
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

func TestAModelsFailureIsReadableAndLosesNothing(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.Limits.MessageBytes = 10_000 })
	type e = *model.Exchange
	refuse := func(status int, body string, headers ...string) func(e) {
		return func(x e) { x.Respond(status, body, headers...) }
	}
	for name, f := range map[string]struct {
		script       func(e)
		attempts     int
		reason, kept string
	}{
		"401":             {refuse(401, `{"error":{"message":"Incorrect API key provided: the-op****key"}}`), 1, `^The model's server refused the API key \(HTTP 401\); check --llm-api-key\.$`, ""},
		"403 for the key": {refuse(403, `{"error":{"message":"Invalid API key the-op****key"}}`), 1, `check --llm-api-key\.$`, ""},
		"403 for moderation": {refuse(403, `{"error":{"message":"Your input was flagged","metadata":{"reasons":["harassment"],"flagged_input":"Which tea?"}}}`),
			1, `^The model's server refused the request \(HTTP 403\)\. Its server said: Your input was flagged \(harassment\)$`, ""},
		"upstream's reason": {refuse(400, `{"error":{"message":"Provider returned error","metadata":{"raw":"{\"error\":{\"message\":\"top_k is too high\"}}"}}}`),
			1, `Provider returned error: top_k is too high$`, ""},
		"402":              {refuse(402, `{"error":{"message":"Insufficient Balance"}}`), 1, `no credit.*Insufficient Balance`, ""},
		"needs a setting":  {refuse(400, `{"error":{"message":"Function tools with reasoning_effort are not supported; use /v1/responses"}}`), 1, `--llm-responses-models`, ""},
		"out of resources": {func(x e) { x.SendText("So far").Finish("insufficient_system_resource") }, 1, `stopped before its end.*insufficient_system_resource`, "So far"},
		"aborted":          {func(x e) { x.SendText("So far <").Finish("aborted") }, 1, `stopped before its end.*aborted`, "So far <"},
		"404":              {refuse(404, `{"error":"model \"small\" not found"}`), 1, `--llm-models.*model "small" not found`, ""},
		"429":              {refuse(429, `{"error":{"message":"Slow down"}}`, "Retry-After", "0.01"), 3, `rate limit.*Slow down`, ""},
		"429, long":        {refuse(429, `{}`, "Retry-After", "3600"), 1, `rate limit.*wait of 1h`, ""},
		"503":              {refuse(503, `<html>Bad gateway</html>`), 3, `^The model's server failed \(HTTP 503\)\.$`, ""},
		"key echoed":       {refuse(400, `{"message":"bad header `+apiKey+` or sk-abc***wxyz"}`), 1, `bad header \[key\] or \[key\]$`, ""},
		"redirect":         {refuse(307, ``, "Location", "/elsewhere"), 1, `HTTP 307`, ""},
		"too long": {refuse(400, `{"error":{"message":"This model's maximum context length is 8192 tokens","code":"context_length_exceeded"}}`),
			1, `too long for the model's context`, ""},
		"too long, llama.cpp": {refuse(500, `{"error":{"type":"exceed_context_size_error","message":"the request exceeds the available context size"}}`),
			1, `too long for the model's context`, ""},
		"error in a 200":      {refuse(200, `{"error":{"message":"No credit"}}`), 1, `reported an error.*No credit`, ""},
		"error in the stream": {func(x e) { x.SendText("So far").Data(`{"error":{"message":"Overloaded"}}`).Close() }, 1, `reported an error.*Overloaded`, "So far"},
		"error as an event":   {func(x e) { x.SendText("So far").Write("event: error\ndata: {\"message\":\"Overloaded\"}\n\n").Close() }, 1, `Overloaded`, "So far"},
		"connection broken":   {func(x e) { x.SendText("So far").Break() }, 1, `cut off`, "So far"},
		"ended early":         {func(x e) { x.SendText("So far").Write(`data: {"choi`).Close() }, 1, `cut off`, "So far"},
		"malformed":           {func(x e) { x.SendText("So far").Data(`{"choices":[{`).SendText(" lost").Finish("stop") }, 1, `malformed`, "So far"},
		"not a stream":        {func(x e) { x.Write("<html>Welcome</html>").Close() }, 1, `ends in /v1`, ""},
		"empty":               {func(x e) { x.SendText("").Finish("stop") }, 1, `answer is empty`, ""},
		"only reasoning":      {func(x e) { x.Delta(`{"reasoning":"Hm"}`).Finish("length") }, 1, `ran out of tokens`, ""},
		"filtered":            {func(x e) { x.SendText("So far").Finish("content_filter") }, 1, `content filter`, "So far"},
	} {
		version := c.startReply(nil)
		for range f.attempts {
			f.script(c.model.Next())
		}
		got := c.awaitStatus(version, "FAILED")
		assert.Regexp(t, f.reason, got.Get("error").String(), name)
		assert.Equal(t, f.kept, got.Get("content").String(), name)
		assert.NotContains(t, got.Raw, apiKey, name)
		assert.Zero(t, c.model.Unanswered(), name)
	}

	version := c.startReply(nil)
	endless := c.model.Next().SendText("What fits")
	c.awaitContent(version, "What fits")
	endless.SendText(strings.Repeat("x", 10_000)).AwaitHangUp()
	assert.Equal(t, "What fits", c.awaitStatus(version, "FAILED").Get("content").String())

	assert.Equal(t, "Which tea?", c.readConversation(c.conversation, "roots { currentVersion { content } }").Get("roots.0.currentVersion.content").String())
	assert.NotRegexp(t, apiKey+`|Which tea|So far|Overloaded|"level":"ERROR"`, c.server.Log.String())
}

func TestRetryAfterIsHonoured(t *testing.T) {
	c := setup(t)
	version := c.startReply(nil)
	first := c.model.Next()
	refused := time.Now()
	first.Respond(http.StatusTooManyRequests, `{}`, "Retry-After", "1")
	second := c.model.Next()
	assert.GreaterOrEqual(t, time.Since(refused), time.Second)
	second.SendText("Assam.").Finish("stop")
	assert.Equal(t, "Assam.", c.awaitStatus(version, "COMPLETE").Get("content").String())
}

func TestASilentModelTimesOut(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.LLM.Timeout = 2 * time.Second })
	neverBegins := c.startReply(nil)
	c.model.Next()
	stalls := c.startReply(nil)
	c.model.Next().Write(": keep-alive\n\n").AwaitHangUp()
	for _, version := range []string{neverBegins, stalls} {
		assert.Equal(t, "The model timed out: it sent nothing for 2s.", c.awaitStatus(version, "FAILED").Get("error").String())
	}
}

func TestAModelThatCannotBeReached(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	c := setup(t, func(config *server.Config) {
		config.LLM.BaseURL = "http://user:password@" + listener.Addr().String() + "/v1"
	})
	reason := c.awaitStatus(c.startReply(nil), "FAILED").Get("error").String()
	assert.Contains(t, reason, "cannot be reached")
	assert.NotRegexp(t, `password|127\.0`, reason)
}
