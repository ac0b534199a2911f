package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var searchMessages = flag.Int("search-messages", 1_000_000, "the messages of the one user whom search measures")

const searchTarget, indexLagTarget = 100 * time.Millisecond, time.Second

func runSearch(ctx context.Context, opts options) error {
	if *searchMessages < 1 {
		return errors.New("-search-messages must be at least 1")
	}
	c, runs := newCorpus(*searchMessages), max(opts.runs/10, 1)
	return withServer(ctx, opts, func(s *server) error {
		conversation, err := s.create(ctx, apitest.CreateConversation, vars{"title": "0"})
		if err != nil {
			return err
		}
		writer := &indexLagProbe{client: s.client, conversation: conversation}
		took, err := indexCorpus(ctx, s, c, writer)
		if err != nil {
			return err
		}
		printHeading("Search", s.postgres)
		if err := printIndexing(ctx, s, c, took); err != nil {
			return err
		}
		rows := table{{"Milliseconds", "Runs", "p50", "p95", "Target", "Met"}}
		report := func(name string, measured timings, target time.Duration) {
			slices.Sort(measured)
			rows.add(name, fmt.Sprint(len(measured)), milliseconds(measured.percentile(50)), milliseconds(measured.percentile(95)),
				fmt.Sprint(target.Milliseconds()), verdict(measured.percentile(95) < target))
		}
		for _, kind := range c.queryKinds() {
			measured, err := measure(runs, func(int) (time.Duration, error) { return c.timeSearch(ctx, s.client, kind.generate()) })
			if err != nil {
				return err
			}
			report(kind.name, measured, searchTarget)
		}
		report("Rare word, during indexing", writer.searches, searchTarget)
		report("From a write until it is found, during indexing", writer.delays, indexLagTarget)
		writer.delays = nil
		for range runs {
			if err := writer.probe(ctx); err != nil {
				return err
			}
		}
		report("From a write until it is found", writer.delays, indexLagTarget)
		rows.print()
		return nil
	})
}

// indexIsCurrent takes the SQL of server.indexedThrough.
const indexIsCurrent = `
	SELECT (SELECT max(id) FROM event_outbox) IS NULL AND %s = (SELECT position FROM event_head)
		AND (SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1) IS NULL`

// awaitIndex waits until everything written is in the event log and the search index, and asks at that interval.
func (s *server) awaitIndex(ctx context.Context, interval time.Duration) error {
	for ; ; time.Sleep(interval) {
		var current bool
		if err := s.db.QueryRow(ctx, fmt.Sprintf(indexIsCurrent, s.indexedThrough)).Scan(&current); err != nil || current {
			return err
		}
	}
}

// indexCorpus seeds the corpus and waits until it is indexed, while the writer goes on writing.
func indexCorpus(ctx context.Context, s *server, c *corpus, writer *indexLagProbe) (took time.Duration, err error) {
	start, indexed := time.Now(), make(chan struct{})
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(indexed)
		err := s.seedCorpus(ctx, c)
		if err == nil {
			err = s.awaitIndex(ctx, 250*time.Millisecond)
		}
		took = time.Since(start)
		return err
	})
	group.Go(func() error {
		for {
			if err := writer.probe(ctx); err != nil {
				return err
			}
			select {
			case <-indexed:
				return nil
			case <-time.After(time.Second):
			}
		}
	})
	err = group.Wait()
	return took, err
}

const (
	isSearchTable = `starts_with(relname, 'search_')`
	indexBytesSQL = `SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables WHERE relname <> 'search_queue' AND ` + isSearchTable
)

func printIndexing(ctx context.Context, s *server, c *corpus, took time.Duration) error {
	var indexBytes, textBytes uint64
	for _, message := range c.messages {
		textBytes += uint64(len(message))
	}
	if err := s.db.QueryRow(ctx, indexBytesSQL).Scan(&indexBytes); err != nil {
		return fmt.Errorf("measure the search index: %w", err)
	}
	used, count := readCPUTime([]int{s.pid}, int(s.db.PgConn().PID())), int64(len(c.messages))
	fmt.Printf("%s messages (%s of text) were stored and indexed in %.0f s: %s a second. The index takes %s.\n",
		humanize.Comma(count), humanize.Bytes(textBytes), took.Seconds(),
		humanize.Comma(int64(float64(len(c.messages))/took.Seconds())), humanize.Bytes(indexBytes))
	fmt.Printf("Each message took %d µs of the server's processor time and %d µs of Postgres's.\n\n",
		used.server.Microseconds()/count, used.postgres.Microseconds()/count)
	return nil
}

// indexLagProbe writes messages, and measures the time until a search finds each.
type indexLagProbe struct {
	client
	conversation     string
	written          int
	delays, searches timings
}

func (f *indexLagProbe) probe(ctx context.Context) error {
	f.written++
	// No word of the corpus starts with a digit.
	word := "0" + hexText(f.written, 16)
	node, err := f.create(ctx, apitest.AppendMessage, vars{"conversationId": f.conversation, "role": "USER", "message": vars{"content": word}})
	for start := time.Now(); err == nil; time.Sleep(40 * time.Millisecond) {
		var page timedResponse
		page, err = f.call(ctx, findHits, vars{"query": word})
		f.searches = append(f.searches, page.took)
		if page.Get("nodes.0").Exists() {
			f.delays = append(f.delays, time.Since(start))
			return want{"nodes.#.version.node.id": []string{node}}.check(page.Result)
		}
	}
	return err
}
