package main

import (
	"context"
	"fmt"
	"slices"
)

const teamUsers, teamMessages = 10_000, 1_000_000

// Each user gets five conversations of 20 messages, and ten sessions of ten thoughts, spread over 30 days. Every reply
// has usage from one of five models, and one reply in 20 has feedback. The last hour's sessions are still active.
var seedTeam = []string{`
	WITH made AS (INSERT INTO users (id, subject) SELECT gen_random_uuid(), 'customer-' || n FROM generate_series(1, 10000) AS n RETURNING id)
	INSERT INTO data_sources (id, user_id, name, is_default) SELECT gen_random_uuid(), id, 'Default', true FROM made`, `
	INSERT INTO conversations (id, user_id, data_source_id, revision, title, title_source, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at)
	SELECT id, user_id, source, 1, 'Seeded', 'USER', md5(id::text || 19)::uuid, 20, 20, 20, at, at FROM (
		SELECT gen_random_uuid() AS id, user_id, data_sources.id AS source, now() - random() * interval '30 days' AS at
		FROM data_sources JOIN users ON users.id = user_id, generate_series(1, 5) WHERE subject LIKE 'customer-%' ORDER BY at) AS new`, `
	INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count, created_at)
	SELECT md5(id::text || depth)::uuid, user_id, id, 'MESSAGE', CASE depth % 2 WHEN 0 THEN 'USER' ELSE 'ASSISTANT' END,
		CASE WHEN depth > 0 THEN md5(id::text || (depth - 1))::uuid END, depth, depth + 1, depth + 1, true, 1, created_at - (19 - depth) * interval '1 second'
	FROM conversations, generate_series(0, 19) AS depth WHERE title = 'Seeded' ORDER BY created_at, depth`, `
	INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, plain_text, created_at, author, input_tokens, output_tokens)
	SELECT gen_random_uuid(), user_id, conversation_id, id, 1, true, 1, 'COMPLETE', repeat(md5(id::text), 6), created_at,
		CASE role WHEN 'ASSISTANT' THEN 'model-' || abs(uuid_hash(conversation_id) % 5) END, CASE role WHEN 'ASSISTANT' THEN 1000 END, CASE role WHEN 'ASSISTANT' THEN 200 END
	FROM chat_nodes WHERE conversation_id IN (SELECT id FROM conversations WHERE title = 'Seeded')`, `
	INSERT INTO usage_entries (used_at, id, user_id, input_tokens, output_tokens, by_server, cost, model)
	SELECT created_at, id, user_id, input_tokens, output_tokens, true, 0.004, author FROM message_versions WHERE input_tokens IS NOT NULL ORDER BY created_at`, `
	INSERT INTO feedback (version_id, user_id, rating, created_at)
	SELECT id, user_id, CASE WHEN random() < 0.3 THEN 'DOWN' ELSE 'UP' END, used_at FROM usage_entries WHERE random() < 0.05`, `
	INSERT INTO thinking_sessions (id, client_user_id, agent, status, final_answer, created_at, last_activity_at, completed_at, thought_count)
	SELECT gen_random_uuid(), id, 'agent-' || n, CASE WHEN closed THEN 'completed' ELSE 'active' END, CASE WHEN closed THEN 'Done' END,
		at - interval '10 minutes', at, CASE WHEN closed THEN at END, 10
	FROM (SELECT id, n, now() - random() * interval '30 days' AS at FROM users, generate_series(1, 10) AS n WHERE subject LIKE 'customer-%' ORDER BY at) AS new,
		LATERAL (SELECT at < now() - interval '1 hour' AS closed) AS state`, `
	INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content, created_at)
	SELECT gen_random_uuid(), client_user_id, id, n, repeat(md5(id::text || n), 6), created_at + n * interval '1 minute'
	FROM thinking_sessions, generate_series(1, 10) AS n ORDER BY 6`,
}

func (s *server) seedTeam(ctx context.Context) error {
	// The rows are consistent, and checking each of their keys would take several times as long as storing them.
	statements := slices.Concat([]string{"SET session_replication_role = replica"}, seedTeam, []string{"RESET session_replication_role", "VACUUM ANALYZE", "CHECKPOINT"})
	for _, statement := range statements {
		if _, err := s.db.Exec(ctx, statement); err != nil {
			return fmt.Errorf("run %.60q: %w", statement, err)
		}
	}
	return nil
}
