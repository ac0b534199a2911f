package main

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Seeded ids increase within each table, as version 7 UUIDs do, and encode the index of their text
// in the corpus.
const conversationIDs, nodeIDs, versionIDs = 1, 2, 3

func numberedID(table byte, n int) (id uuid.UUID) {
	id[0] = table
	binary.BigEndian.PutUint64(id[8:], uint64(n))
	return id
}

func numberOf(id string) int {
	parsed, _ := uuid.Parse(id) // A wrong id gives a wrong text, which the check reports.
	return int(binary.BigEndian.Uint64(parsed[8:]))
}

// seedCorpus stores the corpus as an import would, with one event for each conversation, but uses
// COPY.
func (s *server) seedCorpus(ctx context.Context, c *corpus) error {
	const messagesAtOnce = 100 * conversationLength
	var user, source uuid.UUID
	if err := s.db.QueryRow(ctx, "SELECT user_id, id FROM data_sources WHERE is_default").Scan(&user, &source); err != nil {
		return fmt.Errorf("find the default data source: %w", err)
	}
	for from := 0; from < len(c.messages); from += messagesAtOnce {
		var conversations, nodes, versions, events [][]any
		for n := from; n < min(from+messagesAtOnce, len(c.messages)); n++ {
			conversation, node, depth := numberedID(conversationIDs, n/conversationLength), numberedID(nodeIDs, n), n%conversationLength
			var parent any
			if depth > 0 {
				parent = [16]byte(numberedID(nodeIDs, n-1))
			} else {
				length := min(conversationLength, len(c.messages)-n)
				conversations = append(conversations, []any{conversation, user, source, 1, c.titles[n/conversationLength], "USER",
					numberedID(nodeIDs, n+length-1), length, length, length})
				events = append(events, []any{"CONVERSATION_CREATED", user, conversation, conversation, source})
			}
			// pgx writes a plain array many times faster than a uuid.UUID.
			nodes = append(nodes, []any{[16]byte(node), [16]byte(user), [16]byte(conversation), "MESSAGE", "USER", parent, depth, depth + 1, depth + 1, true, 1})
			versions = append(versions, []any{[16]byte(numberedID(versionIDs, n)), [16]byte(user), [16]byte(conversation), [16]byte(node), 1, true, 1, "COMPLETE", c.messages[n]})
		}
		if err := s.copyTables(ctx, []tableRows{
			{"conversations", []string{"id", "user_id", "data_source_id", "revision", "title", "title_source", "leaf_id", "path_length", "node_count", "last_sequence"}, conversations},
			{"chat_nodes", []string{"id", "user_id", "conversation_id", "kind", "role", "parent_id", "depth", "sequence", "position", "on_world_line", "version_count"}, nodes},
			{"message_versions", []string{"id", "user_id", "conversation_id", "node_id", "position", "is_current", "revision", "status", "plain_text"}, versions},
			{"event_outbox", []string{"kind", "user_id", "object_id", "conversation_id", "data_source_id"}, events},
		}); err != nil {
			return err
		}
	}
	return nil
}

type tableRows struct {
	table   string
	columns []string
	rows    [][]any
}

func (s *server) copyTables(ctx context.Context, tables []tableRows) error {
	return pgx.BeginFunc(ctx, s.db, func(tx pgx.Tx) error {
		// The replica role skips the checks of foreign keys, which would take most of the time.
		if _, err := tx.Exec(ctx, "SET LOCAL session_replication_role = replica"); err != nil {
			return fmt.Errorf("turn the foreign key checks off: %w", err)
		}
		for _, t := range tables {
			if _, err := tx.CopyFrom(ctx, pgx.Identifier{t.table}, t.columns, pgx.CopyFromRows(t.rows)); err != nil {
				return fmt.Errorf("copy rows into %s: %w", t.table, err)
			}
		}
		return nil
	})
}
