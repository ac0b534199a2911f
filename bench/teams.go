package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/gorilla/websocket"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// runTeams measures what an administrator does on a server of many users. The benchmark's own user is that administrator.
func runTeams(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		s.HTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients, DisableCompression: true}}
		if err := s.seedTeam(ctx); err != nil {
			return err
		}
		printHeading(fmt.Sprintf("A team of %s users with %s messages", humanize.Comma(teamUsers), humanize.Comma(teamMessages)), s.postgres)
		for _, part := range []func(context.Context, options) (table, error){s.readAcrossUsers, s.compareCredentials, s.followAllUsers, s.timeRevocation, s.eraseLargeUser} {
			rows, err := part(ctx, opts)
			if err != nil {
				return err
			}
			rows.print()
		}
		return nil
	}, "--admins", "bench")
}

func (s *server) readAcrossUsers(ctx context.Context, opts options) (table, error) {
	const page, report = 50 * time.Millisecond, 200 * time.Millisecond
	ago := func(days int) string { return strconv.Quote(time.Now().AddDate(0, 0, -days).Format(time.RFC3339)) }
	month, buckets := `usage(allUsers: true, from: `+ago(31), ` { activeSessions agents buckets { start thoughts sessionsStarted } }`
	rows := table{{"Across all users", "p50 / p99 ms", "Target ms", "Met at p50"}}
	for _, c := range []struct {
		name, field string
		expected    want
		target      time.Duration
	}{
		{"50 conversations, with their users and last messages", `conversations(allUsers: true) { nodes { title user { subject } leaf { currentVersion { content } } } }`, want{"nodes.#": 50}, page},
		{"50 sessions, with their users and latest thoughts", `sessions(allUsers: true) { nodes { status user { subject } currentThought { content } } }`, want{"nodes.#": 50}, page},
		{"50 active sessions", `sessions(allUsers: true, status: ACTIVE) { nodes { agent user { subject } } }`, want{"nodes.#": 50}, page},
		{"50 replies that were rated down", `feedback(allUsers: true, rating: DOWN) { nodes { version { content } } }`, want{"nodes.#": 50}, page},
		{"50 users, with their storage", `users { nodes { subject role storage { usedBytes } } }`, want{"nodes.#": 50}, page},
		{"A month's usage", month + `) { inputTokens cost }`, want{"0.inputTokens": teamMessages / 2 * 1000}, report},
		{"The same by day and model", month + `, interval: DAY, timeZone: "Europe/Berlin", groupBy: [MODEL]) { start model inputTokens cost }`, want{"0.model": "model-0"}, report},
		{"The same by user", month + `, groupBy: [USER]) { user { subject } inputTokens cost }`, want{"#": teamUsers}, report},
		{"A day's activity by hour", `activity(allUsers: true, interval: HOUR, from: ` + ago(1) + `)` + buckets, want{"agents.#": 10}, report},
	} {
		var times timings
		for range max(opts.runs/20, 1) {
			took, err := s.timed(ctx, "{ "+c.field+" }", nil, c.expected)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			times = append(times, took)
		}
		slices.Sort(times)
		rows.add(c.name, times.p50AndP99(), fmt.Sprint(c.target.Milliseconds()), verdict(times.percentile(50) < c.target))
	}
	return rows, nil
}

// newKey returns a client with a new key of the administrator's, and the key's id.
func (s *server) newKey(ctx context.Context) (client, string, error) {
	created, err := s.call(ctx, `mutation { createApiKey(input: {name: "bench"}) { secret apiKey { id } } }`, nil)
	return client{&apitest.Client{Site: s.Site, Token: created.Get("secret").String()}}, created.Get("apiKey.id").String(), err
}

// compareCredentials lets the credentials take turns at a query that needs no statement.
func (s *server) compareCredentials(ctx context.Context, opts options) (table, error) {
	key, _, err := s.newKey(ctx)
	if err != nil {
		return nil, err
	}
	names, clients := []string{"A JWT", "An API key", "An API key that acts for a user"}, []client{s.client, key, {key.ActingFor("customer-1")}}
	times := make([]timings, len(clients))
	for i := range 30 * opts.runs {
		answer, err := clients[i%len(clients)].call(ctx, `{ viewer { id } }`, nil)
		if err != nil {
			return nil, err
		}
		times[i%len(clients)] = append(times[i%len(clients)], answer.took)
	}
	rows := table{{"Signing in with", "Median µs for a request"}}
	for i, name := range names {
		slices.Sort(times[i])
		rows.add(name, fmt.Sprint(times[i].percentile(50).Microseconds()))
	}
	return rows, nil
}

// timeRevocation measures how long a socket on another replica outlives its key.
func (s *server) timeRevocation(ctx context.Context, _ options) (rows table, err error) {
	const runs = 20
	err = s.withReplica(ctx, func(replica *apitest.Site) error {
		var times timings
		for i := range runs {
			key, id, err := s.newKey(ctx)
			if err != nil {
				return err
			}
			socket, err := (&apitest.Client{Site: replica, Token: key.Token}).Connect(ctx)
			if err != nil {
				return err
			}
			// The pause spreads the revocations over the interval at which replicas poll.
			time.Sleep(time.Duration(i) * 23 * time.Millisecond)
			start := time.Now()
			if _, err := s.call(ctx, `mutation($id: ID!) { revokeApiKey(id: $id) }`, vars{"id": id}); err != nil {
				return err
			}
			if _, err := socket.Read(); !websocket.IsCloseError(err, 4403) {
				return fmt.Errorf("the socket was not closed as revoked: %w", err)
			}
			times = append(times, time.Since(start))
			_ = socket.Close()
		}
		slices.Sort(times)
		rows = table{{"Revoking a key", "p50 / slowest ms"}, {"Until its socket on another replica is closed", times.p50AndP99()}}
		return nil
	})
	return rows, err
}

// withReplica runs work against a second server on the same database.
func (s *server) withReplica(ctx context.Context, work func(*apitest.Site) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	process := s.command(ctx, "serve", "--addr", "127.0.0.1:0", "--database-url", s.databaseURL, "--admins", "bench")
	banner, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return fmt.Errorf("start a replica: %w", err)
	}
	url, err := announcedURL(banner)
	if err == nil {
		err = work(&apitest.Site{URL: url})
	}
	stop()
	_ = process.Wait() // It reports the cancellation even after a clean exit.
	return err
}
