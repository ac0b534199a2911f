package main

import (
	"context"
	"fmt"
	"os"
	"time"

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
		before, err := residentBytes(ctx, s.pid)
		if err != nil {
			return err
		}

		ctx, closeSockets := context.WithCancel(ctx)
		defer closeSockets()
		peak := watchResident(ctx, s.pid, 2*fatalBytes)
		deliveries := make(chan delivery, count)
		start := time.Now()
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
		opening := time.Since(start)
		idle, err := residentBytes(ctx, s.pid)
		if err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "the subscriptions opened in", opening.Round(time.Second), "and take", humanize.Bytes(uint64(idle)))
		took, err := deliverToEach(ctx, func(i int) client { return users[i%crowdUsers] }, sessions, deliveries)
		if err != nil {
			return err
		}
		highest := peak()
		printHeading("Crowd", s.postgres)
		table{
			{"Subscriptions", "Idle MB", "Idle KB each", "Peak MB", "Peak KB each", "Delivery p50 / p99 ms"},
			{
				fmt.Sprintf("%s from %s users", humanize.Comma(count), humanize.Comma(crowdUsers)), tenths(idle / 1e6), tenths((idle - before) / count / 1e3),
				tenths(highest / 1e6), tenths((highest - before) / count / 1e3), took.p50AndP99(),
			},
		}.print()
		return nil
	})
}
