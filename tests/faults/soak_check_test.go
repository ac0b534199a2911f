package faults_test

import (
	"bytes"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

// loggedEvent is a row of the event log, with the current state of its object.
type loggedEvent struct {
	Position, Tag                                  int64
	Kind, User, Object, Session, Job, Conversation string
	DeletedNode                                    string
	Stored                                         bool
	ThoughtNumber                                  int64
}

func (e loggedEvent) cursor() string { return models.Cursor{Position: e.Position, Tag: e.Tag}.String() }

// mustBeDelivered is false if the event's object has been deleted, in which case a subscriber may
// or may not have received the event.
func (e loggedEvent) mustBeDelivered() bool {
	return e.Stored || e.Kind == "SESSION_DELETED" || e.Kind == "CONVERSATION_DELETED"
}

func (s *soak) readLog() []loggedEvent {
	apitest.Eventually(s.t, "the outbox is empty", func() bool {
		return pgtest.Value[bool](s.t, s.postgres.URL(), `SELECT NOT EXISTS (SELECT FROM event_outbox)`)
	})
	rows, err := pgtest.Connect(s.t, s.postgres.URL()).Query(s.t.Context(), `
		SELECT position, tag, kind, user_id::text, object_id::text,
			concat(session_id), concat(job_key), concat(conversation_id), concat(details->'nodeIds'->>0),
			EXISTS (SELECT FROM objects WHERE id = object_id AND objects.kind <> 'deleted'),
			coalesce((SELECT thought_number FROM thoughts WHERE id = object_id), 0)
		FROM event_log ORDER BY position`)
	require.NoError(s.t, err)
	log, err := pgx.CollectRows(rows, pgx.RowToStructByPos[loggedEvent])
	require.NoError(s.t, err)
	return log
}

// awaitSubscribers waits until each subscriber has its last event. It gives up without failing the
// test, because checkDeliveries reports what is missing.
func awaitSubscribers(subscribers []*subscriber, log []loggedEvent) {
	for _, sub := range subscribers {
		for _, event := range slices.Backward(log) {
			if sub.wants(event) && event.mustBeDelivered() {
				sub.awaitCursor(event.cursor())
				break
			}
		}
	}
}

// awaitCursor waits for as long as the subscriber makes progress.
func (s *subscriber) awaitCursor(goal string) {
	// This is shorter than a socket's read timeout, after which the subscriber would reconnect and
	// so hide a stalled feed.
	const stallTimeout = apitest.Timeout / 2
	for at, since := "", time.Now(); at < goal && time.Since(since) < stallTimeout && !s.t.Failed(); time.Sleep(20 * time.Millisecond) {
		if now := s.cursor(); now != at {
			at, since = now, time.Now()
		}
	}
}

// checkWrites checks that the database and the log match the writes that were acknowledged.
func (s *soak) checkWrites(writers []*writer, log []loggedEvent) {
	type change struct{ kind, id string }
	logged := map[change][]loggedEvent{}
	lastNumber := map[string]int64{}
	var lost, repeated, misordered int
	for i, event := range log {
		require.EqualValues(s.t, i+1, event.Position, "the log has a gap")
		key := change{event.Kind, event.Object}
		if event.Kind == "NODES_DELETED" {
			key.id = event.DeletedNode
		}
		logged[key] = append(logged[key], event)
		if event.ThoughtNumber > 0 {
			if event.ThoughtNumber != lastNumber[event.Session]+1 {
				misordered++
			}
			lastNumber[event.Session] = event.ThoughtNumber
		}
	}

	for _, w := range writers {
		deleted := map[string]bool{}
		for _, write := range w.writes {
			if slices.Contains([]string{"SESSION_DELETED", "CONVERSATION_DELETED", "NODES_DELETED"}, write.kind) {
				deleted[write.id] = true
			}
		}
		var previous int64
		for _, write := range w.writes {
			events := logged[change{write.kind, write.id}]
			if len(events) == 0 {
				lost++
				continue
			}
			event, kept := events[0], !deleted[write.id] && !deleted[write.within]
			if write.kind != "NODES_DELETED" && (event.Stored != kept || kept && event.ThoughtNumber != write.number) {
				lost++
			}
			// Each write was acknowledged before the writer began the next.
			if event.Position < previous {
				misordered++
			}
			repeated, previous = repeated+len(events)-1, event.Position
		}
	}
	s.t.Logf("writes: %d lost, %d repeated, %d out of order", lost, repeated, misordered)
	assert.Zero(s.t, lost+repeated+misordered, "the database differs from what was acknowledged")
}

// checkFiles checks that each acknowledged upload is stored once, and is served whole.
func (s *soak) checkFiles(writers []*writer) {
	uploaded := 0
	for _, w := range writers {
		for id, content := range w.files {
			client := s.anyReplica(w.user)
			address := client.Must(`query($id: ID!) { node(id: $id) { ... on File { url } } }`, V{"id": id}).Get("url").String()
			assert.True(s.t, bytes.Equal(content, client.Fetch(address).Body), "the file %s differs", id)
			uploaded++
		}
	}
	s.t.Logf("%d files uploaded", uploaded)
	assert.Equal(s.t, uploaded, pgtest.Value[int](s.t, s.postgres.URL(), "SELECT count(*) FROM file_contents WHERE discard_at IS NULL"))
	assert.Zero(s.t, pgtest.Value[int](s.t, s.postgres.URL(), "SELECT count(*) FROM file_pieces WHERE content_id NOT IN (SELECT id FROM file_contents)"))
}

// checkDeliveries checks that what each subscriber received matches the log.
func (s *soak) checkDeliveries(subscribers []*subscriber, log []loggedEvent) {
	byCursor := map[string]loggedEvent{}
	for _, event := range log {
		byCursor[event.cursor()] = event
	}
	var delivered, lost, repeated, misordered, foreign int
	for _, sub := range subscribers {
		before := lost + repeated + misordered + foreign
		seen, previous := map[string]bool{}, ""
		for _, got := range sub.received {
			event, inLog := byCursor[got.cursor]
			switch {
			case !inLog || !sub.wants(event) || got.kind != event.Kind || got.object != "" && got.object != event.Object:
				foreign++
			case seen[got.cursor]:
				repeated++
			case got.cursor < previous:
				misordered++
			}
			seen[got.cursor], previous = true, got.cursor
		}
		for cursor, event := range byCursor {
			if sub.wants(event) && event.mustBeDelivered() && !seen[cursor] {
				lost++
			}
		}
		delivered += len(sub.received)
		assert.Equal(s.t, before, lost+repeated+misordered+foreign, "the subscriber to %s differs from the log", sub.name)
	}
	assert.Positive(s.t, delivered)
	s.t.Logf("%d subscribers got %d events over %d sockets: %d lost, %d repeated, %d out of order, %d not theirs",
		len(subscribers), delivered, s.resumed.Load(), lost, repeated, misordered, foreign)
}
