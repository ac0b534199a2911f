-- Adds thoughts to sessions that all differ, in one commit, and returns those that it added.
-- It is a function so that its plan is made once a connection. The settings keep
-- that plan to index look-ups, whatever size the tables had at the time.
--
-- The update checks the rules against the row as it is once locked, and draws the
-- number; the inserts read from the update, so they follow the lock and abort with it.
-- IS TRUE keeps the planner from looking for one session among all of a user's.
--
-- Without `patient` it passes over sessions that another transaction holds, and
-- gives up on any other lock, so that no thought waits for a stranger's.
CREATE FUNCTION add_thoughts(
    patient boolean, cap integer, ids uuid[], users uuid[], sessions uuid[], contents text[], metadatas jsonb[],
    revised integer[], estimates integer[], chars integer[], sizes integer[], hashes bytea[]
) RETURNS TABLE (added_place bigint, added_number integer, added_at timestamptz)
LANGUAGE plpgsql VOLATILE
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    IF patient THEN
        PERFORM FROM thinking_sessions WHERE id = ANY (sessions) AND (client_user_id = ANY (users)) IS TRUE ORDER BY id FOR NO KEY UPDATE;
    ELSE
        PERFORM set_config('lock_timeout', '50ms', true);
    END IF;
    RETURN QUERY
    WITH locked AS MATERIALIZED (
        SELECT new.*
        FROM unnest(ids, users, sessions, contents, metadatas, revised, estimates, chars, sizes, hashes) WITH ORDINALITY
            AS new (id, user_id, session_id, content, metadata, revises, estimate, char_count, byte_count, hash, place),
        LATERAL (
            SELECT FROM thinking_sessions WHERE id = new.session_id AND (client_user_id = new.user_id) IS TRUE
            FOR NO KEY UPDATE SKIP LOCKED) AS free
    ), numbered AS (
        UPDATE thinking_sessions AS session SET
            thought_count = thought_count + 1,
            revision_count = revision_count + (revises IS NOT NULL)::int,
            thought_chars = thought_chars + char_count,
            thought_bytes = thought_bytes + byte_count,
            estimated_total_thoughts = coalesce(estimate, estimated_total_thoughts),
            last_activity_at = clock_timestamp()
        FROM locked
        WHERE session.id = locked.session_id
            AND (status = 'active' AND thought_count < cap AND thought_count >= coalesce(revises, 0)) IS TRUE
        RETURNING locked.*, thought_count, last_activity_at, job_key, conversation_id, data_source_id
    ), thought AS (
        INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content,
            is_revision, revises_thought_number, metadata, created_at, request_hash)
        SELECT id, user_id, session_id, thought_count, content, revises IS NOT NULL, revises, metadata, last_activity_at, hash FROM numbered
    ), event AS (
        INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
        SELECT 'THOUGHT_ADDED', user_id, id, session_id, job_key, conversation_id, data_source_id, last_activity_at FROM numbered
    )
    SELECT place, thought_count, last_activity_at FROM numbered;
END $$;
