package main

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// writer is a user who writes to one session and one conversation.
type writer struct {
	client
	session, conversation string
}

// runCapacity measures how many writes a second one server and its primary take from many users at once.
func runCapacity(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		s.HTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients, DisableCompression: true}}
		writers := make([]writer, loadClients)
		if err := inParallel(ctx, len(writers), func(i int) (err error) {
			w := &writers[i]
			if w.client, err = s.user(fmt.Sprint("user-", i)); err != nil {
				return err
			}
			w.conversation, err = w.create(ctx, apitest.CreateConversation, vars{"title": "Bench"})
			return err
		}); err != nil {
			return err
		}
		rows := table{{fmt.Sprintf("%d users at once", len(writers)), "Writes a second", "Counting the time until all are searchable"}}
		for _, kind := range []struct {
			name  string
			write func(w *writer, ctx context.Context, n int) error
		}{{"Add a thought", (*writer).addNextThought}, {"Append a message", (*writer).appendNextMessage}} {
			var written atomic.Int64
			var clients errgroup.Group
			start, more := time.Now(), lasting(opts.caseTime)
			for i := range writers {
				clients.Go(func() (err error) {
					for n := 0; more() && err == nil; n++ {
						err = kind.write(&writers[i], ctx, n)
						written.Add(1)
					}
					return err
				})
			}
			if err := clients.Wait(); err != nil {
				return err
			}
			rate := func() string { return humanize.Comma(int64(float64(written.Load()) / time.Since(start).Seconds())) }
			acknowledged := rate()
			if _, err := s.catchUp(ctx); err != nil {
				return err
			}
			rows.add(kind.name, acknowledged, rate())
		}
		printHeading("Capacity", s.postgres)
		rows.print()
		return nil
	})
}

func (w *writer) addNextThought(ctx context.Context, n int) error {
	const thoughtsEach = 500
	if n%thoughtsEach == 0 {
		w.session = uuid.NewString()
		if _, err := w.createSession(ctx, w.session); err != nil {
			return err
		}
	}
	_, err := w.addThought(ctx, w.session, n%thoughtsEach+1, hexText(n, thoughtBytes))
	return err
}

func (w *writer) appendNextMessage(ctx context.Context, n int) error {
	_, err := w.appendMessage(ctx, w.conversation, uuid.NewString(), n)
	return err
}
