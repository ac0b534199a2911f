package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	// quietPause is the time between the quiet user's calls of one kind.
	quietPause = 100 * time.Millisecond
	// quietPatience is how long one of those calls may take before the benchmark fails.
	quietPatience = time.Minute
)

// quietUser writes, reads, searches and subscribes, and checks every answer.
type quietUser struct {
	client
	outside                       *outside
	session, conversation, prompt string
	deliveries                    chan delivery
}

// quietTimes are the slowest of the quiet user's calls. A delivery counts from when its thought was sent.
type quietTimes struct{ write, read, delivery, rival time.Duration }

// user returns a client of another user.
func (s *server) user(name string) (client, error) {
	secret, err := tokens.LocalSecret(s.dataDir)
	if err != nil {
		return client{}, err
	}
	token, err := tokens.Sign(secret, tokens.Grant{Subject: name, TTL: time.Hour})
	return client{&apitest.Client{Site: s.Site, Token: token}}, err
}

// newQuietUser subscribes on a socket that closes when ctx ends.
func newQuietUser(ctx context.Context, s *server, outside *outside) (_ *quietUser, err error) {
	q := &quietUser{outside: outside, session: uuid.NewString(), deliveries: make(chan delivery, 1)}
	if q.client, err = s.user("quiet"); err != nil {
		return nil, err
	}
	if _, err = q.createSession(ctx, q.session); err != nil {
		return nil, err
	}
	if q.conversation, err = q.create(ctx, apitest.CreateConversation, vars{"title": "Quiet"}); err != nil {
		return nil, err
	}
	if q.prompt, err = q.newPromptNode(ctx, quietMark); err != nil {
		return nil, err
	}
	if err := q.watch(ctx, []string{q.session}, q.deliveries); err != nil {
		return nil, err
	}
	return q, s.awaitMetric(ctx, subscribersMetric, 1)
}

// work makes calls of each kind side by side until stop is closed, and lets the last ones finish.
func (q *quietUser) work(ctx context.Context, stop <-chan struct{}, rival func(*quietUser, context.Context) error) (quietTimes, error) {
	var slowest quietTimes
	var mu sync.Mutex
	note := func(kind *time.Duration, took time.Duration) {
		mu.Lock()
		defer mu.Unlock()
		*kind = max(*kind, took)
	}
	kinds, ctx := errgroup.WithContext(ctx)
	repeat := func(kind *time.Duration, call func(ctx context.Context, n int) error) {
		kinds.Go(func() error {
			for n := 0; ; n++ {
				start := time.Now()
				ctx, cancel := context.WithTimeout(ctx, quietPatience)
				err := call(ctx, n)
				if cancel(); err != nil {
					return fmt.Errorf("the quiet user: %w", err)
				}
				note(kind, time.Since(start))
				select {
				case <-stop:
					return nil
				case <-time.After(quietPause):
				}
			}
		})
	}
	repeat(&slowest.delivery, func(ctx context.Context, n int) error {
		took, err := q.addThought(ctx, q.session, n+1, hexText(n, thoughtBytes))
		if note(&slowest.write, took); err != nil {
			return err
		}
		arrived, err := nextDelivery(ctx, q.deliveries)
		return errors.Join(err, want{"thoughtNumber": n + 1}.check(arrived.thought))
	})
	repeat(&slowest.write, func(ctx context.Context, n int) error {
		_, err := q.appendMessage(ctx, q.conversation, uuid.NewString(), n)
		return err
	})
	repeat(&slowest.read, q.read)
	repeat(&slowest.read, q.search)
	repeat(&slowest.read, q.checkHealth)
	if rival != nil {
		repeat(&slowest.rival, func(ctx context.Context, _ int) error { return rival(q, ctx) })
	}
	err := kinds.Wait()
	return slowest, err
}

func (q *quietUser) read(ctx context.Context, _ int) error {
	_, err := q.timed(ctx, `query($id: ID!) { conversation(id: $id) { title messages(last: 20) { nodes { currentVersion { content } } } } }`,
		vars{"id": q.conversation}, want{"title": "Quiet"})
	return err
}

func (q *quietUser) search(ctx context.Context, _ int) error {
	_, err := q.call(ctx, `{ search(query: "quiet") { nodes { snippet { text } } } }`, nil)
	return err
}

func (q *quietUser) checkHealth(ctx context.Context, _ int) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, q.URL+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := q.HTTP.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("/readyz answered %s", response.Status)
	}
	return errors.Join(err, response.Body.Close())
}

// reply generates a reply of three tokens, which takes the model 120 ms, and waits for its end.
func (q *quietUser) reply(ctx context.Context) error {
	version, err := q.create(ctx, generateReply, vars{"parentId": q.prompt})
	for err == nil && wait.Sleep(ctx, 50*time.Millisecond) {
		var got timedResponse
		got, err = q.call(ctx, `query($id: ID!) { node(id: $id) { ... on MessageVersion { status content } } }`, vars{"id": version})
		if err == nil && got.Get("status").String() != "STREAMING" {
			return want{"status": "COMPLETE", "content": "word word word "}.check(got.Result)
		}
	}
	return errors.Join(err, ctx.Err())
}

// importTwoMessages imports a new conversation.
func (q *quietUser) importTwoMessages(ctx context.Context) error {
	contentType, body := importForm(fmt.Appendf(nil, `[{"role":"user","content":%q},{"role":"assistant","content":"Yes."}]`, uuid.NewString()))
	got, err := q.Post(ctx, body, http.Header{"Content-Type": {contentType}})
	return errors.Join(err, want{"data.importConversations.created": 1}.check(got.Result))
}

// closeSession completes a new session, and waits for its webhook delivery.
func (q *quietUser) closeSession(ctx context.Context) error {
	id, err := q.create(ctx, apitest.CreateSession, nil)
	if err != nil {
		return err
	}
	if _, err := q.call(ctx, apitest.CompleteSession, vars{"id": id, "answer": quietMark}); err != nil {
		return err
	}
	select {
	case <-q.outside.delivered:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("a webhook was not delivered: %w", ctx.Err())
	}
}
