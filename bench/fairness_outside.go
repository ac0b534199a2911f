package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	// quietMark is in the quiet user's prompts and answers, by which the model and the receiver know them.
	quietMark     = "from the quiet user"
	webhookSecret = "whsec_YS1rZXktZm9yLXRlc3RzLW9mLTMyLWJ5dGVzLWxvbmc=" //nolint:gosec // It signs nothing of value.
)

// outside plays the model and the webhook's receiver. It answers the quiet user at once, and keeps the heavy user waiting.
type outside struct {
	url string
	// delivered gets a value for each of the quiet user's webhook deliveries.
	delivered chan struct{}
}

func newOutside() *outside { return &outside{delivered: make(chan struct{}, 1)} }

func (o *outside) flags(c fairnessCase) []string {
	if c.key == "webhooks" {
		return []string{"--webhook-url", o.url + "/hook", "--webhook-secret", webhookSecret}
	}
	return []string{"--llm-base-url", o.url + "/v1", "--llm-models", "slow"}
}

func (o *outside) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start, _ := io.ReadAll(io.LimitReader(r.Body, 4<<10))
	_, _ = io.Copy(io.Discard, r.Body)
	isQuiet := bytes.Contains(start, []byte(quietMark))
	switch isWebhook := r.URL.Path == "/hook"; {
	case isWebhook && isQuiet:
		select {
		case o.delivered <- struct{}{}:
		case <-r.Context().Done():
		}
	case isWebhook:
		<-r.Context().Done()
	case isQuiet:
		streamTokens(w, r, 3, 60*time.Millisecond)
	default:
		streamTokens(w, r, 300, 200*time.Millisecond)
	}
}

func streamTokens(w http.ResponseWriter, r *http.Request, count int, pause time.Duration) {
	const chunk = `data: {"choices":[{"index":0,"delta":%s,"finish_reason":%s}]}` + "\n\n"
	w.Header().Set("Content-Type", "text/event-stream")
	for n := 0; n < count && (n == 0 || wait.Sleep(r.Context(), pause)); n++ {
		_, _ = fmt.Fprintf(w, chunk, `{"content":"word "}`, "null")
		w.(http.Flusher).Flush()
	}
	_, _ = fmt.Fprintf(w, chunk+"data: [DONE]\n\n", "{}", `"stop"`)
}
