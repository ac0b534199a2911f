package main

import (
	"context"

	"github.com/dustin/go-humanize"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// storedBytesSQL leaves out the outbox and the search queue, because their space is reused and does
// not grow with the data.
const storedBytesSQL = `
	SELECT coalesce(sum(bytes) FILTER (WHERE relname <> 'event_log' AND NOT ` + isSearchTable + `), 0)::bigint,
		sum(bytes) FILTER (WHERE relname = 'event_log')::bigint, sum(bytes) FILTER (WHERE ` + isSearchTable + `)::bigint
	FROM pg_stat_user_tables, pg_total_relation_size(relid) AS bytes WHERE relname NOT IN ('event_outbox', 'search_queue')`

type storedBytes struct{ messages, events, search int64 }

func (s *server) storedBytes(ctx context.Context) (stored storedBytes, err error) {
	if _, err = s.catchUp(ctx); err == nil {
		err = s.db.QueryRow(ctx, storedBytesSQL).Scan(&stored.messages, &stored.events, &stored.search)
	}
	return stored, err
}

func runGrowth(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		conversation, err := s.create(ctx, apitest.CreateConversation, nil)
		if err != nil {
			return err
		}
		empty, err := s.storedBytes(ctx)
		if err != nil {
			return err
		}
		results := table{{"Bytes for each 500-byte message", "Rows and indexes", "Event log", "Search index", "In all"}}
		for n, content := range prose(10_000, messageBytes) {
			if _, err := s.timed(ctx, `mutation($input: AppendMessageInput!) { appendMessage(input: $input) { depth } }`,
				apitest.Input(vars{"conversationId": conversation, "role": "USER", "message": vars{"content": content}}), want{"depth": n}); err != nil {
				return err
			}
			count := int64(n + 1)
			if count != 1000 && count%5000 != 0 {
				continue
			}
			now, err := s.storedBytes(ctx)
			if err != nil {
				return err
			}
			messages, events, search := (now.messages-empty.messages)/count, (now.events-empty.events)/count, (now.search-empty.search)/count
			results.add("In a conversation of "+humanize.Comma(count),
				humanize.Comma(messages), humanize.Comma(events), humanize.Comma(search), humanize.Comma(messages+events+search))
		}
		printHeading("Growth", s.postgres)
		results.print()
		return nil
	})
}
