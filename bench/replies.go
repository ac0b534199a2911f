package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	streamingReplies = 200
	tokensPerSecond  = 50
	tokensPerReply   = 1000
	tokenTarget      = 250 * time.Millisecond

	replyEvents = `subscription($id: ID) { events(conversationId: $id, kinds: [CHUNK_APPENDED, VERSION_UPDATED]) { cursor
		... on ChunkAppended { sequence text newPart { ... on TextPart { text } } } ... on VersionUpdated { version { status content } } } }`
	generateReply = `mutation($input: GenerateReplyInput!) { generateReply(input: $input) { id } }`
)

// pacedModel is a fake model that streams tokens at a fixed rate. Each token is the time at which
// it was due, in microseconds since epoch.
type pacedModel struct{ epoch time.Time }

func (m pacedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	w.Header().Set("Content-Type", "text/event-stream")
	const chunk = `data: {"id":"chatcmpl-bench","object":"chat.completion.chunk","created":1,"model":"paced","choices":[{"index":0,"delta":%s,"finish_reason":%s}]}` + "\n\n"
	start := time.Now()
	for n := 1; n <= tokensPerReply && r.Context().Err() == nil; n++ {
		// A token's delay counts from when it was due, so that a stalled sender cannot hide any
		// delay.
		due := start.Add(time.Duration(n) * time.Second / tokensPerSecond)
		time.Sleep(time.Until(due))
		_, _ = fmt.Fprintf(w, chunk, fmt.Sprintf(`{"content":"%d "}`, due.Sub(m.epoch).Microseconds()), "null")
		w.(http.Flusher).Flush()
	}
	_, _ = fmt.Fprintf(w, chunk+"data: [DONE]\n\n", "{}", `"stop"`)
}

func runReplies(ctx context.Context, opts options) error {
	model := pacedModel{time.Now()}
	site := httptest.NewServer(model)
	defer site.Close()
	return withServer(ctx, opts, func(s *server) error {
		prompts := make([]prompt, streamingReplies)
		if err := inParallel(ctx, len(prompts), func(i int) (err error) {
			prompts[i], err = s.newPrompt(ctx)
			return err
		}); err != nil {
			return err
		}
		if err := s.awaitMetric(ctx, "thoughtline_subscribers", len(prompts)); err != nil {
			return err
		}
		delays := make([]timings, len(prompts))
		replies, running := errgroup.WithContext(ctx)
		for i, p := range prompts {
			replies.Go(func() (err error) {
				defer context.AfterFunc(running, func() { _ = p.socket.Close() })()
				defer func() { _ = p.socket.Close() }()
				if _, err = s.create(running, generateReply, vars{"parentId": p.node}); err == nil {
					delays[i], err = followReply(p.socket, model.epoch)
				}
				return err
			})
		}
		if err := replies.Wait(); err != nil {
			return err
		}
		all := slices.Concat(delays...)
		slices.Sort(all)
		printHeading("Replies", s.postgres)
		table{
			{"Work", "Tokens", "p50 ms", "p99 ms", "Target p99 ms", "Met"},
			{
				fmt.Sprintf("From the model to the subscriber, %d replies at %d tokens a second", streamingReplies, tokensPerSecond), strconv.Itoa(len(all)),
				milliseconds(all.percentile(50)), milliseconds(all.percentile(99)), milliseconds(tokenTarget), verdict(all.percentile(99) < tokenTarget),
			},
		}.print()
		return nil
	}, "--llm-base-url", site.URL+"/v1", "--llm-models", "paced")
}

// prompt is a user's message, with a socket that is subscribed to its conversation.
type prompt struct {
	node   string
	socket apitest.Socket
}

func (c client) newPrompt(ctx context.Context) (p prompt, err error) {
	conversation, err := c.create(ctx, apitest.CreateConversation, vars{"title": "Bench"})
	if err != nil {
		return p, err
	}
	if p.node, err = c.create(ctx, apitest.AppendMessage, vars{"conversationId": conversation, "role": "USER", "message": vars{"content": "Count."}}); err != nil {
		return p, err
	}
	if p.socket, err = c.Connect(ctx); err != nil {
		return p, err
	}
	return p, p.socket.Start("1", replyEvents, vars{"id": conversation})
}

// followReply gives each token's delay, and checks that the chunks add up to the stored text.
func followReply(socket apitest.Socket, epoch time.Time) (timings, error) {
	var delays timings
	var text strings.Builder
	for sequence := int64(1); ; sequence++ {
		message, err := socket.Read()
		if err != nil {
			return nil, err
		}
		arrived, event := time.Since(epoch), message.Get("payload.data.events")
		if version := event.Get("version"); version.Exists() {
			if len(delays) != tokensPerReply {
				return nil, fmt.Errorf("a reply ended after %d tokens: %.200s", len(delays), version.Raw)
			}
			return delays, want{"status": "COMPLETE", "content": text.String()}.check(version)
		}
		if event.Get("sequence").Int() != sequence {
			return nil, fmt.Errorf("expected chunk %d, got %.300s", sequence, message.Raw)
		}
		piece := event.Get("text").String() + event.Get("newPart.text").String()
		text.WriteString(piece)
		for token := range strings.FieldsSeq(piece) {
			delays = append(delays, arrived-time.Duration(gjson.Parse(token).Int())*time.Microsecond)
		}
	}
}
