package main

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/google/uuid"
)

const crowdUsers, sessionsEach = 1000, 50

// runCrowd holds 50,000 subscriptions from 1,000 users on one server with the default settings. Each subscription is
// to a session of its own, and each user has one socket.
func runCrowd(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		const count = crowdUsers * sessionsEach
		users, sessions := make([]client, crowdUsers), make([]string, count)
		if err := inParallel(ctx, len(users), func(i int) (err error) {
			if users[i], err = s.user(fmt.Sprint("user-", i)); err == nil {
				_, err = users[i].call(ctx, `{ viewer { id } }`, nil)
			}
			return err
		}); err != nil {
			return err
		}
		owners := make([]string, count)
		for i := range sessions {
			sessions[i], owners[i] = uuid.NewString(), fmt.Sprint("user-", i%crowdUsers)
		}
		if _, err := s.db.Exec(ctx, `INSERT INTO thinking_sessions (id, client_user_id)
			SELECT new.id, users.id FROM unnest($1::uuid[], $2::text[]) AS new (id, subject) JOIN users USING (subject)`, sessions, owners); err != nil {
			return fmt.Errorf("seed the sessions: %w", err)
		}
		before, err := s.memory(ctx)
		if err != nil {
			return err
		}

		ctx, closeSockets := context.WithCancel(ctx)
		defer closeSockets()
		peak := watchResident(ctx, s.pid, 2*fatalBytes)
		deliveries := make(chan delivery, count)
		if err := inParallel(ctx, len(users), func(i int) error {
			own := make([]string, sessionsEach)
			for n := range own {
				own[n] = sessions[n*crowdUsers+i]
			}
			return users[i].watch(ctx, own, deliveries)
		}); err != nil {
			return err
		}
		if err := s.awaitMetric(ctx, subscribersMetric, count); err != nil {
			return err
		}
		took, err := deliverToEach(ctx, func(i int) client { return users[i%crowdUsers] }, sessions, deliveries)
		if err != nil {
			return err
		}
		open, err := s.memory(ctx)
		each := func(before, open float64) string { return tenths((open - before) / count / 1e3) }
		printHeading("Crowd", s.postgres)
		table{
			{"Subscriptions", "Peak resident MB", "Resident KB each", "Heap KB each", "Stacks KB each", "Delivery p50 / p99 ms"},
			{
				fmt.Sprintf("%s from %s users", humanize.Comma(count), humanize.Comma(crowdUsers)), humanize.Comma(int64(peak() / 1e6)),
				each(before.resident, open.resident), each(before.heap, open.heap), each(before.stacks, open.stacks), took.p50AndP99(),
			},
		}.print()
		return err
	})
}
