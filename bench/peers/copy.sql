-- Gives Thoughtline the rows of setup.sql. Its users exist already, each named by the number of their account.
-- The rows are consistent, so checking their foreign keys would only take time.
SET LOCAL session_replication_role = replica;

INSERT INTO data_sources (id, user_id, name)
SELECT account.id, users.id, 'Benchmark' FROM app.accounts AS account JOIN users USING (subject);

INSERT INTO thinking_sessions (id, client_user_id, session_name, thought_count, thought_chars, thought_bytes, created_at)
SELECT session.id, user_id, session.name, thought_count, 200 * thought_count, 200 * thought_count, session.created_at
FROM app.sessions AS session JOIN data_sources AS source ON source.id = account_id ORDER BY session.id;

INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content, created_at)
SELECT thought.id, client_user_id, session_id, thought_number, content, thought.created_at
FROM app.thoughts AS thought JOIN thinking_sessions AS session ON session.id = session_id ORDER BY session_id, thought_number;

INSERT INTO conversations (id, user_id, data_source_id, revision, title, title_source, leaf_id, path_length, node_count, last_sequence, last_activity_at)
SELECT conversation.id, user_id, source.id, 1, title, 'USER', leaf_id, length, length, length, last_activity_at
FROM app.conversations AS conversation JOIN data_sources AS source ON source.id = account_id ORDER BY conversation.id;

INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count, created_at)
SELECT message.id, user_id, conversation_id, kind, role, parent_id, depth, depth + 1, depth + 1, true, 1, message.created_at
FROM app.messages AS message JOIN conversations ON conversations.id = conversation_id ORDER BY conversation_id, depth;

INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, author, plain_text, created_at)
SELECT version.id, user_id, node.conversation_id, message_id, 1, true, 1, status, author, content, version.created_at
FROM app.versions AS version JOIN chat_nodes AS node ON node.id = message_id ORDER BY node.conversation_id, depth;
