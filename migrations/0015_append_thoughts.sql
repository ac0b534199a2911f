-- These functions replace add_thoughts. That function stays only so that servers of release 0.1.0 keep
-- working during a rolling upgrade.

-- The rule for a session's next thought. It returns why the thought is refused, or NULL if it is allowed.
-- The API, MCP, generated replies and the importer all depend on this one function.
CREATE FUNCTION thought_refusal(session_status text, thought_count integer, max_thoughts integer, revises bigint)
RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN session_status <> 'active' THEN 'closed'
        WHEN revises NOT BETWEEN 1 AND thought_count THEN 'nothing to revise'
        WHEN thought_count >= max_thoughts THEN 'full'
    END
$$;

-- Adds one thought to each of several different sessions, with their events, in one statement. It returns
-- one row for each request: the thought's number and time, or why it was refused.
--
-- `requests` is a JSON array. Each element holds a thought's columns by name, so a new column needs no change
-- here. It also holds the thought's estimate, char_count and byte_count, which go into the session.
--
-- This is a function so that its plan is made once for each connection. The settings keep that plan to index
-- look-ups, whatever size the tables had at the time. IS TRUE keeps the planner from searching all of a
-- user's sessions for one id.
--
-- Without wait_for_locks, a session that another transaction has locked is reported as 'unavailable', and
-- the statement gives up on any other lock, so that no thought waits for an unrelated one.
CREATE FUNCTION append_thoughts(wait_for_locks boolean, max_thoughts integer, requests jsonb)
RETURNS TABLE (request_number bigint, refusal text, session_status text, session_thoughts integer, added_at timestamptz)
LANGUAGE plpgsql VOLATILE
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    IF wait_for_locks THEN
        PERFORM FROM jsonb_to_recordset(requests) AS request (session_id uuid, user_id uuid), thinking_sessions AS session
        WHERE session.id = request.session_id AND (client_user_id = request.user_id) IS TRUE
        ORDER BY session.id FOR NO KEY UPDATE OF session;
    ELSE
        PERFORM set_config('lock_timeout', '50ms', true);
    END IF;

    RETURN QUERY
    WITH checked AS MATERIALIZED (
        -- A locking read returns the session as it is once locked, so the rule sees the latest count.
        SELECT request.*, session.status AS old_status, session.thought_count AS old_count,
            CASE WHEN session.status IS NULL THEN 'unavailable'
                ELSE thought_refusal(session.status, session.thought_count, max_thoughts, revises) END AS reason
        FROM ROWS FROM (
            jsonb_array_elements(requests),
            jsonb_to_recordset(requests) AS (id uuid, user_id uuid, session_id uuid, revises_thought_number integer,
                estimate integer, char_count integer, byte_count integer)
        ) WITH ORDINALITY AS request (fields, id, user_id, session_id, revises, estimate, char_count, byte_count, place)
        LEFT JOIN LATERAL (
            SELECT status, thought_count FROM thinking_sessions
            WHERE id = request.session_id AND (client_user_id = request.user_id) IS TRUE
            FOR NO KEY UPDATE SKIP LOCKED) AS session ON true
    ), numbered AS (
        UPDATE thinking_sessions AS session SET
            thought_count = thought_count + 1,
            revision_count = revision_count + (revises IS NOT NULL)::int,
            thought_chars = thought_chars + char_count,
            thought_bytes = thought_bytes + byte_count,
            estimated_total_thoughts = coalesce(estimate, estimated_total_thoughts),
            last_activity_at = clock_timestamp()
        FROM checked
        WHERE session.id = checked.session_id AND reason IS NULL
        RETURNING checked.*, thought_count, last_activity_at, job_key, conversation_id, data_source_id
    ), thought AS (
        INSERT INTO thoughts
        SELECT stored.* FROM numbered, jsonb_populate_record(NULL::thoughts,
            fields || jsonb_build_object('thought_number', thought_count, 'created_at', last_activity_at)) AS stored
    ), event AS (
        INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
        SELECT 'THOUGHT_ADDED', user_id, id, session_id, job_key, conversation_id, data_source_id, last_activity_at FROM numbered
    )
    SELECT place, NULL, NULL, thought_count, last_activity_at FROM numbered
    UNION ALL
    SELECT place, reason, old_status, old_count, NULL FROM checked WHERE reason IS NOT NULL;
END $$;
