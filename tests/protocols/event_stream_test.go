package protocols_test

import (
	"bufio"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// nextEvent reads up to the next line of data, and returns the result's only root field.
func nextEvent(t *testing.T, lines *bufio.Reader) gjson.Result {
	t.Helper()
	for {
		line, err := lines.ReadString('\n')
		require.NoError(t, err)
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			return gjson.Get(data, "data.*")
		}
	}
}

func TestAQueryOverEventsIsOneResultAndComplete(t *testing.T) {
	_, ada := setup(t)
	require.Equal(t, "event: next\ndata: {\"data\":{\"viewer\":{\"subject\":\"ada\"}}}\n\nevent: complete\ndata:\n\n", stream(t, ada, viewer).text())
	require.Regexp(t, `(?s)BAD_INPUT.*event: complete`, stream(t, ada, `subscription { thoughtAdded(after: "damaged") { cursor } }`).text())
}

func TestLineBreaksStayInsideAnEvent(t *testing.T) {
	_, ada := setup(t)
	const text = "one\n\nevent: complete\r\ndata: two"
	events := get(t, ada, url.Values{"query": {`subscription { thoughtAdded { thought { content metadata } } }`}}, "Accept", "text/event-stream")
	ada.Must(apitest.AddThought, apitest.Input(V{"sessionId": ada.NewSession(), "content": text, "metadata": V{"note": text}}))
	thought := nextEvent(t, bufio.NewReader(events.Body)).Get("thought")
	require.Equal(t, text, thought.Get("content").String())
	require.Equal(t, text, thought.Get("metadata.note").String())
}

func TestAStreamIsInterruptedWhenItsTokenExpires(t *testing.T) {
	s, _ := setup(t)
	var events httpResponse
	// On a busy machine a short-lived token may expire before it has been accepted.
	apitest.Eventually(t, "a short token is accepted", func() bool {
		events = stream(t, s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", TTL: time.Second})), thoughts)
		return events.Status == http.StatusOK
	})
	require.NotContains(t, events.text(), "complete")
}
