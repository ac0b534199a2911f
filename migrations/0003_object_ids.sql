-- One id names one object, whatever its table, and stays taken for a while after
-- the object is deleted, so that a late retry does not bring it back.

CREATE TABLE deleted_ids (
    id         uuid PRIMARY KEY,
    deleted_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX deleted_ids_by_age ON deleted_ids (deleted_at);

CREATE VIEW objects (id, kind, user_id, request_hash) AS
              SELECT id, 'user', id, NULL::bytea FROM users
    UNION ALL SELECT id, 'data source', user_id, request_hash FROM data_sources
    UNION ALL SELECT id, 'conversation', user_id, request_hash FROM conversations
    UNION ALL SELECT id, 'node', user_id, request_hash FROM chat_nodes
    UNION ALL SELECT id, 'version', user_id, request_hash FROM message_versions
    UNION ALL SELECT id, 'session', client_user_id, request_hash FROM thinking_sessions
    UNION ALL SELECT id, 'thought', user_id, request_hash FROM thoughts
    UNION ALL SELECT id, 'deleted', NULL, NULL FROM deleted_ids;

-- The lock makes two writes with one id take turns. The check is a later
-- statement, so it sees what the other one committed.
CREATE FUNCTION claim_id() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(1953000002, uuid_hash(NEW.id));
    IF EXISTS (SELECT FROM objects WHERE id = NEW.id) THEN
        RAISE unique_violation USING MESSAGE = 'the id is taken', CONSTRAINT = 'objects_id';
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION remember_deleted_ids() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deleted_ids (id) SELECT id FROM deleted_rows ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['data_sources', 'conversations', 'chat_nodes', 'message_versions', 'thinking_sessions', 'thoughts'] LOOP
        EXECUTE format('CREATE TRIGGER claim_id BEFORE INSERT ON %I FOR EACH ROW
            WHEN (NEW.request_hash IS NOT NULL) EXECUTE FUNCTION claim_id()', name);
        EXECUTE format('CREATE TRIGGER remember_deleted_ids AFTER DELETE ON %I REFERENCING OLD TABLE AS deleted_rows
            FOR EACH STATEMENT EXECUTE FUNCTION remember_deleted_ids()', name);
    END LOOP;
END $$;
