-- A change writes its events here, in its own transaction and after taking its
-- row lock. With CACHE 1, ids therefore follow the order of changes within each
-- session and conversation.
CREATE TABLE event_outbox (
    id              bigint GENERATED ALWAYS AS IDENTITY (CACHE 1) PRIMARY KEY,
    kind            text NOT NULL,
    user_id         uuid NOT NULL,
    object_id       uuid NOT NULL,
    session_id      uuid,
    job_key         uuid,
    conversation_id uuid,
    data_source_id  uuid,
    details         jsonb NOT NULL DEFAULT '{}',
    occurred_at     timestamptz NOT NULL DEFAULT clock_timestamp()
) WITH (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 1000,
    -- Truncating would lock writers out.
    vacuum_truncate = false
);

-- Positions have no gaps, and become visible in their order.
CREATE TABLE event_log (
    position        bigint PRIMARY KEY,
    tag             bigint NOT NULL,
    outbox_id       bigint NOT NULL,
    kind            text NOT NULL,
    user_id         uuid NOT NULL,
    object_id       uuid NOT NULL,
    session_id      uuid,
    job_key         uuid,
    conversation_id uuid,
    data_source_id  uuid,
    details         jsonb NOT NULL,
    occurred_at     timestamptz NOT NULL
);
CREATE INDEX event_log_of_user ON event_log (user_id, position);

CREATE FUNCTION random_event_tag() RETURNS bigint LANGUAGE sql VOLATILE AS $$
    SELECT uuid_hash_extended(gen_random_uuid(), 0)
$$;

-- The last event that was pruned: the oldest cursor that can still be resumed.
CREATE TABLE event_floor (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position bigint NOT NULL,
    tag      bigint NOT NULL
);
INSERT INTO event_floor (position, tag) VALUES (0, random_event_tag());

CREATE VIEW event_cursors AS
    SELECT position, tag FROM event_log UNION ALL SELECT position, tag FROM event_floor;

CREATE VIEW event_head AS
    (SELECT position, tag FROM event_log ORDER BY position DESC LIMIT 1)
    UNION ALL SELECT position, tag FROM event_floor
    ORDER BY position DESC LIMIT 1;

-- Moves committed events from the outbox to the log, and returns the log's head.
-- It must run at READ COMMITTED: each statement needs a snapshot of its own.
-- The outbox is tiny but full of dead rows, so it is always read by its index.
CREATE FUNCTION sequence_events(batch_size integer, OUT head_position bigint, OUT head_tag bigint, OUT moved integer)
LANGUAGE plpgsql VOLATILE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
    pending boolean;
    batch_tag bigint;
BEGIN
    moved := 0;
    SELECT position, tag, (SELECT min(id) FROM event_outbox) IS NOT NULL INTO head_position, head_tag, pending FROM event_head;
    IF NOT pending THEN
        RETURN;
    END IF;

    -- A position that a subscriber has seen must survive a crash.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    PERFORM pg_advisory_xact_lock(1953000001, 2);
    SELECT position, tag INTO head_position, head_tag FROM event_head;

    batch_tag := random_event_tag();
    WITH batch AS (
        DELETE FROM event_outbox
        WHERE id = ANY (ARRAY(SELECT id FROM event_outbox ORDER BY id LIMIT batch_size))
        RETURNING *
    )
    INSERT INTO event_log (position, tag, outbox_id, kind, user_id, object_id,
                           session_id, job_key, conversation_id, data_source_id, details, occurred_at)
    SELECT head_position + row_number() OVER (ORDER BY id), batch_tag, id, kind, user_id, object_id,
           session_id, job_key, conversation_id, data_source_id, details, occurred_at
    FROM batch;
    GET DIAGNOSTICS moved = ROW_COUNT;

    IF moved > 0 THEN
        head_position := head_position + moved;
        head_tag := batch_tag;
        PERFORM pg_notify('thoughtline_events', head_position::text);
    END IF;
END $$;
