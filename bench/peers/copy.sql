-- Gives Thoughtline the rows of setup.sql. Its users exist already, each named by the number of the peers' user.
INSERT INTO thinking_sessions (id, client_user_id, session_name, thought_count, thought_chars, thought_bytes)
SELECT session.id, users.id, session_name, thought_count, 200 * thought_count, 200 * thought_count
FROM app.sessions AS session JOIN users ON subject = right(session.user_id::text, 12)::int::text;

INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content)
SELECT thought.id, client_user_id, session_id, thought_number, content
FROM app.thoughts AS thought JOIN thinking_sessions AS session ON session.id = session_id ORDER BY session_id, thought_number;

INSERT INTO conversations (id, user_id, data_source_id, revision, title, title_source, leaf_id, path_length, node_count, last_sequence)
SELECT conversation.id, source.user_id, source.id, 1, title, 'USER', leaf_id, 1000, 1000, 1000
FROM app.conversations AS conversation
JOIN users ON subject = (right(conversation.id::text, 12)::int % 100 + 1)::text
JOIN data_sources AS source ON source.user_id = users.id;

INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count)
SELECT message.id, user_id, conversation_id, 'MESSAGE', upper(role), parent_id, depth - 1, depth, depth, true, 1
FROM app.messages AS message JOIN conversations ON conversations.id = conversation_id ORDER BY conversation_id, depth;

INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, author, plain_text)
SELECT version.id, user_id, node.conversation_id, message_id, 1, true, 1, 'COMPLETE', model, content
FROM app.versions AS version JOIN chat_nodes AS node ON node.id = message_id ORDER BY node.conversation_id, depth;
