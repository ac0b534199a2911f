-- The data that each read must return for the row with that id. There is one function for each operation, with
-- the operation's name. They leave out what only one server has, such as cursors and the ids of parts.

CREATE FUNCTION bench."Thoughts"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('session', json_build_object('name', name, 'status', status, 'thoughts', (
    SELECT json_agg(json_build_object('id', id, 'thoughtNumber', thought_number, 'content', content, 'createdAt', created_at) ORDER BY thought_number)
    FROM app.thoughts WHERE session_id = $1)))
  FROM app.sessions WHERE id = $1);

CREATE FUNCTION bench."ThoughtsWithSession"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('session', json_build_object('name', name, 'status', status, 'thoughts', (
    SELECT json_agg(json_build_object('id', id, 'thoughtNumber', thought_number, 'content', content, 'createdAt', created_at,
      'session', json_build_object('id', $1, 'status', status)) ORDER BY thought_number)
    FROM app.thoughts WHERE session_id = $1)))
  FROM app.sessions WHERE id = $1);

CREATE VIEW bench.messages AS
  SELECT message.*, revision, status, error, author, chunk_count, usage, metadata, content
  FROM app.messages AS message JOIN app.versions AS version ON version.id = current_version_id;

CREATE FUNCTION bench."Messages"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('conversation', json_build_object('title', title, 'messages', json_build_object('nodes', (
    SELECT json_agg(json_build_object('id', id, 'role', role, 'currentVersion', json_build_object('content', content)) ORDER BY depth)
    FROM bench.messages WHERE conversation_id = $1))))
  FROM app.conversations WHERE id = $1);

CREATE FUNCTION bench."MessagesWithLinks"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('conversation', json_build_object('title', title, 'messages', json_build_object('nodes', (
    SELECT json_agg(json_build_object('id', id, 'role', role, 'currentVersion', json_build_object('id', current_version_id, 'content', content),
      'children', ARRAY(SELECT json_build_object('id', id) FROM app.messages WHERE parent_id = message.id),
      'parent', (SELECT json_build_object('id', id, 'role', role) FROM app.messages WHERE id = message.parent_id)) ORDER BY depth)
    FROM bench.messages AS message WHERE conversation_id = $1 AND depth >= length - 50))))
  FROM app.conversations WHERE id = $1);

CREATE FUNCTION bench."Thread"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('conversation', json_build_object('id', id, 'revision', revision, 'title', title, 'systemPrompt', system_prompt,
    'bookmarks', json_build_array(), 'leaf', json_build_object('id', leaf_id),
    'user', json_build_object('subject', (SELECT subject FROM app.accounts WHERE id = account_id)),
    'messages', json_build_object('pageInfo', json_build_object('hasPreviousPage', true, 'hasNextPage', false), 'nodes', (
      SELECT json_agg(json_build_object('id', id, 'kind', kind, 'role', role, 'parentId', parent_id, 'siblingIds', ARRAY[id],
        'hidden', hidden, 'pinned', pinned, 'versions', ARRAY[json_build_object('id', current_version_id, 'revision', revision, 'status', status)],
        'currentVersion', json_build_object('id', current_version_id, 'revision', revision, 'status', status, 'error', error, 'author', author,
          'chunkCount', chunk_count, 'metadata', metadata, 'createdAt', created_at, 'usage', usage, 'feedback', NULL, 'thinkingSessions', json_build_array(),
          'parts', ARRAY[json_build_object('__typename', 'TextPart', 'text', content)])) ORDER BY depth)
      FROM bench.messages WHERE conversation_id = $1 AND depth >= length - 40))))
  FROM app.conversations WHERE id = $1);

CREATE FUNCTION bench."ConversationPage"(uuid) RETURNS json LANGUAGE sql RETURN
  json_build_object('conversations', json_build_object('pageInfo', json_build_object('hasNextPage', true), 'nodes', ARRAY(
    SELECT json_build_object('id', id, 'revision', revision, 'title', title, 'pinned', pinned, 'archived', archived,
      'lastActivityAt', last_activity_at, 'dataSource', json_build_object('id', $1))
    FROM app.conversations WHERE account_id = $1 ORDER BY last_activity_at DESC LIMIT 100)));

CREATE FUNCTION bench.heading(session app.sessions) RETURNS jsonb LANGUAGE sql RETURN
  jsonb_build_object('id', session.id, 'name', session.name, 'problemStatement', session.problem_statement, 'status', session.status,
    'jobId', session.job_id, 'agent', session.agent, 'estimatedTotalThoughts', session.estimated_total_thoughts,
    'metadata', session.metadata, 'createdAt', session.created_at);

CREATE FUNCTION bench."SessionPage"(uuid) RETURNS json LANGUAGE sql RETURN
  json_build_object('sessions', json_build_object('pageInfo', json_build_object('hasNextPage', true), 'nodes', ARRAY(
    SELECT bench.heading(session) || jsonb_build_object('parent', NULL, 'currentThought', (
      SELECT json_build_object('id', id, 'thoughtNumber', thought_number, 'content', content, 'createdAt', created_at)
      FROM app.thoughts WHERE session_id = session.id AND thought_number = thought_count))
    FROM app.sessions AS session WHERE account_id = $1 ORDER BY created_at DESC LIMIT 100)));

CREATE FUNCTION bench."WholeSession"(uuid) RETURNS json LANGUAGE sql RETURN (
  SELECT json_build_object('session', bench.heading(session) || jsonb_build_object('finalAnswer', final_answer, 'completedAt', completed_at,
    'version', NULL, 'conversation', NULL, 'parent', NULL, 'continues', NULL, 'branches', json_build_array(), 'thoughts', (
      SELECT json_agg(json_build_object('id', id, 'thoughtNumber', thought_number, 'content', content,
        'revisesThoughtNumber', revises_thought_number, 'branch', branch, 'confidence', confidence, 'createdAt', created_at, 'metadata', metadata) ORDER BY thought_number)
      FROM app.thoughts WHERE session_id = $1)))
  FROM app.sessions AS session WHERE id = $1);
