-- The first two functions replace add_thoughts. That function stays only so that servers of release 0.1.0 keep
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

-- Adds thoughts to any sessions, in their order and with their events, in one statement. It returns one row for
-- each request: the thought's number and time, or why it was refused. Once a session has refused a thought, its
-- later ones are reported as 'unavailable', because they were checked as if it had taken that one.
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
    WITH located AS (
        -- A locking read returns the session as it is once locked, so the rule sees the latest count.
        SELECT request.*, session.*,
            thought_count + row_number() OVER (PARTITION BY session_id, user_id ORDER BY place)::int - 1 AS old_count
        FROM ROWS FROM (
            jsonb_array_elements(requests),
            jsonb_to_recordset(requests) AS (id uuid, user_id uuid, session_id uuid, revises_thought_number integer,
                estimate integer, char_count integer, byte_count integer)
        ) WITH ORDINALITY AS request (fields, id, user_id, session_id, revises, estimate, char_count, byte_count, place)
        LEFT JOIN LATERAL (
            SELECT status, thought_count, job_key, conversation_id, data_source_id FROM thinking_sessions
            WHERE id = request.session_id AND (client_user_id = request.user_id) IS TRUE
            FOR NO KEY UPDATE SKIP LOCKED) AS session ON true
    ), checked AS MATERIALIZED (
        SELECT *, clock_timestamp() AS created_at,
            CASE WHEN status IS NULL OR bool_or(status IS NULL OR thought_refusal(status, old_count, max_thoughts, revises) IS NOT NULL)
                    OVER (PARTITION BY session_id, user_id ORDER BY place ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW)
                THEN 'unavailable' ELSE thought_refusal(status, old_count, max_thoughts, revises) END AS reason
        FROM located
    ), counted AS (
        UPDATE thinking_sessions AS session SET
            thought_count = thought_count + added.thoughts,
            revision_count = revision_count + added.revisions,
            thought_chars = thought_chars + added.chars,
            thought_bytes = thought_bytes + added.bytes,
            estimated_total_thoughts = coalesce(added.estimate, estimated_total_thoughts),
            last_activity_at = added.latest
        FROM (
            SELECT session_id, count(*) AS thoughts, count(revises) AS revisions, sum(char_count) AS chars, sum(byte_count) AS bytes,
                (max(ARRAY[place, estimate]) FILTER (WHERE estimate IS NOT NULL))[2] AS estimate, max(created_at) AS latest
            FROM checked WHERE reason IS NULL GROUP BY session_id
        ) AS added WHERE session.id = added.session_id
    ), thought AS (
        INSERT INTO thoughts
        SELECT stored.* FROM checked, jsonb_populate_record(NULL::thoughts,
            fields || jsonb_build_object('thought_number', old_count + 1, 'created_at', checked.created_at)) AS stored
        WHERE reason IS NULL
    ), event AS (
        INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
        SELECT 'THOUGHT_ADDED', user_id, id, session_id, job_key, conversation_id, data_source_id, created_at
        FROM checked WHERE reason IS NULL ORDER BY place
    )
    SELECT place, reason, status, old_count + (reason IS NULL)::int, created_at FROM checked;
END $$;

-- This replaces claim_id, which looked through every table once for each row. It checks all of a statement's ids
-- together. Its argument is the kind of the table's own objects, whose ids the primary key has checked already.
--
-- The lock makes two writes with one id take turns. The check is a later statement, so it sees what the other
-- one committed.
CREATE FUNCTION claim_ids() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    chosen uuid[];
BEGIN
    SELECT array_agg(id) INTO chosen FROM (
        SELECT id, pg_advisory_xact_lock(1953000002, uuid_hash(id)) FROM changed WHERE request_hash IS NOT NULL) AS locked;
    IF chosen IS NULL THEN
        RETURN NULL;
    END IF;
    IF EXISTS (SELECT FROM objects WHERE id = ANY (chosen) AND kind <> TG_ARGV[0]) THEN
        RAISE unique_violation USING MESSAGE = 'the id is taken', CONSTRAINT = 'objects_id';
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    name text;
    kind text;
BEGIN
    FOR name, kind IN VALUES ('data_sources', 'data source'), ('conversations', 'conversation'), ('chat_nodes', 'node'),
        ('message_versions', 'version'), ('thinking_sessions', 'session'), ('thoughts', 'thought')
    LOOP
        EXECUTE format('DROP TRIGGER claim_id ON %I', name);
        EXECUTE format('CREATE TRIGGER claim_ids AFTER INSERT ON %I REFERENCING NEW TABLE AS changed
            FOR EACH STATEMENT EXECUTE FUNCTION claim_ids(%L)', name, kind);
    END LOOP;
END $$;
DROP FUNCTION claim_id;
