package main

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Without autovacuum, the benchmark decides when the planner gets its statistics.
const stopAutovacuum = `
	ALTER TABLE conversations SET (autovacuum_enabled = false);
	ALTER TABLE chat_nodes SET (autovacuum_enabled = false);
	ALTER TABLE message_versions SET (autovacuum_enabled = false)`

// A node's id follows from its conversation and depth, so that a child can name its parent.
const seedConversations = `
	WITH made AS (
		INSERT INTO conversations (id, user_id, data_source_id, revision, title, title_source,
			leaf_id, path_length, node_count, last_sequence, last_activity_at)
		SELECT new.id, source.user_id, source.id, 1, 'Seeded', 'USER',
			md5(new.id::text || (@length::int - 1))::uuid, @length, @length, @length, clock_timestamp()
		FROM unnest(@ids::uuid[]) AS new (id), data_sources AS source WHERE source.is_default
		RETURNING id, user_id
	), nodes AS (
		INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count)
		SELECT md5(id::text || depth)::uuid, user_id, id, 'MESSAGE', CASE depth % 2 WHEN 0 THEN 'USER' ELSE 'ASSISTANT' END,
			CASE WHEN depth > 0 THEN md5(id::text || (depth - 1))::uuid END, depth, depth + 1, depth + 1, true, 1
		FROM made, generate_series(0, @length - 1) AS depth
		RETURNING id, user_id, conversation_id, depth
	)
	INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, plain_text)
	SELECT gen_random_uuid(), user_id, conversation_id, id, 1, true, 1, 'COMPLETE', content
	FROM nodes JOIN unnest(@texts::text[]) WITH ORDINALITY AS message (content, number) ON number = depth + 1`

// seed writes conversations of those messages straight into the database, and returns their ids.
func (s *server) seed(ctx context.Context, count int, messages []string) ([]string, error) {
	ids := make([]string, count)
	for i := range ids {
		ids[i] = uuid.NewString()
	}
	_, err := s.db.Exec(ctx, seedConversations, pgx.NamedArgs{"ids": ids, "length": len(messages), "texts": messages})
	if err != nil {
		return nil, fmt.Errorf("seed %d conversations: %w", count, err)
	}
	return ids, nil
}
